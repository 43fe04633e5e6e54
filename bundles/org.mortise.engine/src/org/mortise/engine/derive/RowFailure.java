package org.mortise.engine.derive;

import org.mortise.model.MortiseException;

/** An expression fails on a row, and would do so again. The message goes on from "... fails on". */
public final class RowFailure extends MortiseException {
    private static final long serialVersionUID = 1L;

    private final String row;

    /** @param details goes on from the row, and may show values */
    RowFailure(String row, String details) {
        super(row + details);
        this.row = row;
    }

    /** The message with no value in it. */
    public String discreetMessage() {
        return row + "; the cause may show encrypted values, so run the expression in a query to see it";
    }
}
