package org.mortise.sources;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.mortise.sources.text.Characters;

/**
 * A row that cannot be loaded.
 *
 * @param source the file's name within its folder, or what messages call another source
 * @param line where the row starts, from 1; in a source without lines, the number of the row
 * @param text the row as the source has it
 * @param faults at least one
 */
public record BadRow(String source, long line, String text, List<Fault> faults) {
    /**
     * @param column nothing if the row could not be cut into columns
     * @param reason a phrase that quotes the value, and says what would help
     */
    public record Fault(long line, Optional<String> column, String reason) {
        public static Fault ofValue(long line, String column, String value, String reason) {
            return new Fault(
                    line,
                    Optional.of(column),
                    (value.isEmpty() ? "the empty field" : Characters.shown(value)) + " " + reason);
        }

        public String message(String source) {
            return source + ":" + line + ": "
                    + column.map(name -> "column " + name + ": ").orElse("") + reason;
        }
    }

    /** That of the first fault. */
    public Optional<String> column() {
        return faults.getFirst().column();
    }

    /** That of the first fault. */
    public String reason() {
        return faults.getFirst().reason();
    }

    /** A line for each fault. */
    public String message() {
        return faults.stream().map(fault -> fault.message(source)).collect(Collectors.joining("\n  "));
    }
}
