package org.mortise.engine.derive;

import org.mortise.model.MortiseException;

/** An expression fails on a row, and would do so again. The message goes on from "... fails on". */
public final class RowFailure extends MortiseException {
    private static final long serialVersionUID = 1L;

    RowFailure(String message) {
        super(message);
    }
}
