package org.mortise.service.inspect;

import java.util.List;

/**
 * How a table of a draft differs from its source, and from its loaded data.
 *
 * @param edited false only if the table stands as detection wrote it
 */
public record Drift(TableName table, boolean edited, List<Finding> findings) {
    public enum Kind {
        NEW_COLUMN,
        DROPPED_COLUMN,
        CHANGED_COLUMN,
        READ_OPTIONS,
        /** The column block of a SQL object. */
        COLUMNS,
        /** A difference that redetection leaves to the user. */
        PROBLEM,
        /** The loaded data is not what the table describes. */
        DATA
    }

    /** @param sentence starts in lower case */
    public record Finding(Kind kind, String sentence) {}

    /** Whether redetection changes the table. */
    public boolean hasChanges() {
        return findings.stream().anyMatch(finding -> finding.kind() != Kind.PROBLEM && finding.kind() != Kind.DATA);
    }

    public boolean hasProblems() {
        return findings.stream().anyMatch(finding -> finding.kind() == Kind.PROBLEM);
    }
}
