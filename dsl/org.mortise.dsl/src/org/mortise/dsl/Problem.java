package org.mortise.dsl;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** A fault and its place. Lines and columns count from 1, offsets from 0; line 0 means that the place is unknown. */
public record Problem(
        Severity severity, String file, int line, int column, int offset, int length, String message, List<Fix> fixes) {
    public Problem(Severity severity, String file, int line, int column, int offset, int length, String message) {
        this(severity, file, line, column, offset, length, message, List.of());
    }

    /** An error keeps a schema or query from being used; a warning does not. */
    public enum Severity {
        ERROR,
        WARNING
    }

    public Problem with(Fix fix) {
        List<Fix> all = Stream.concat(fixes.stream(), Stream.of(fix)).toList();
        return new Problem(severity, file, line, column, offset, length, message, all);
    }

    public boolean isError() {
        return severity == Severity.ERROR;
    }

    /** {@code file:line:column: error: cause}. */
    @Override
    public String toString() {
        String place = line == 0 ? "" : file + ":" + line + ":" + column + ": ";
        return place + severity.name().toLowerCase(Locale.ROOT) + ": " + message;
    }
}
