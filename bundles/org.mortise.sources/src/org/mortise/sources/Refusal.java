package org.mortise.sources;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.mortise.model.MortiseException;

/** The first bad value of each column in a part, so that one load shows all the columns to be corrected. */
final class Refusal implements BadRows {
    private static final int MOST_SHOWN = 10;
    private static final int MOST_ROWS = 5_000;

    private final Map<Optional<String>, String> byColumn = new LinkedHashMap<>();
    private int rows;

    @Override
    public void reject(BadRow row, int goodRows) {
        if (row.column().isEmpty()) {
            refuseAny();
            throw new MortiseException(row.message());
        }
        row.faults().forEach(fault -> byColumn.computeIfAbsent(fault.column(), _ -> fault.message(row.source())));
        if (++rows == MOST_ROWS) {
            refuseAny();
        }
    }

    /** Throws a line for each, in source order. */
    void refuseAny() {
        if (!byColumn.isEmpty()) {
            throw new MortiseException(
                    byColumn.values().stream().limit(MOST_SHOWN).collect(Collectors.joining("\n  ")));
        }
    }
}
