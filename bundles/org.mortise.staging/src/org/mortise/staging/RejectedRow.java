package org.mortise.staging;

/**
 * A bad row that a load set aside. The names of the components are the stored format.
 *
 * @param column empty if the fault is not that of one column
 * @param text the row as its source has it
 * @param summary the reason, without any value
 */
public record RejectedRow(String source, long line, String column, String text, String reason, String summary) {
    public RejectedRow withoutValues() {
        return new RejectedRow(source, line, column, "", summary, summary);
    }
}
