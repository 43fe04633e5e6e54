package org.mortise.cli.command;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Locale;
import org.mortise.cli.output.Terminal;
import org.mortise.cli.output.Words;
import org.mortise.model.Cancellation;
import org.mortise.model.CancelledException;
import org.mortise.model.MortiseException;
import org.mortise.service.Diagnostic;
import org.mortise.service.InvalidTextException;
import org.mortise.service.rows.Glyphs;

/** Says what went wrong, with no stack trace. */
final class Failures {
    private static final int MOST_DIAGNOSTICS = 50;
    private static final int CHARACTERS_AROUND_CARET = 70;
    private static final String INDENT = "  ";

    private Failures() {}

    static void report(Throwable failure, Terminal terminal, Cancellation cancellation) {
        // Libraries fail in ways of their own once the JVM has begun to shut down.
        if (cancellation.requested() || failure instanceof CancelledException) {
            terminal.tell("stopped");
        } else if (failure instanceof InvalidTextException invalid) {
            report(invalid.diagnostics(), terminal);
        } else if (!isClosedPipe(failure)) {
            terminal.tell("error: " + explain(failure));
        }
        if (System.getenv("MORTISE_TRACE") != null) {
            failure.printStackTrace(terminal.messages());
        }
    }

    /** Whether the reader of standard output has left, as {@code head} does. Java gives that no type of its own. */
    static boolean isClosedPipe(Throwable failure) {
        Throwable cause = failure instanceof UncheckedIOException unchecked ? unchecked.getCause() : failure;
        return cause instanceof IOException
                && String.valueOf(cause.getMessage()).toLowerCase(Locale.ROOT).contains("pipe");
    }

    private static String explain(Throwable failure) {
        return switch (failure) {
            case MortiseException refusal -> refusal.getMessage();
            case UncheckedIOException unchecked -> explain(unchecked.getCause());
            case IOException io -> "input or output failed: " + io.getMessage();
            case OutOfMemoryError _ ->
                "out of memory, with a heap of "
                        + Words.number(Runtime.getRuntime().maxMemory() >> 20)
                        + " MB; give Java more, such as with MORTISE_JAVA_OPTS=-Xmx8g";
            default -> "this is a fault in Mortise: " + failure + "\nSet MORTISE_TRACE=1 for details to report.";
        };
    }

    static void report(List<Diagnostic> diagnostics, Terminal terminal) {
        for (Diagnostic diagnostic :
                diagnostics.stream().limit(MOST_DIAGNOSTICS).toList()) {
            terminal.tell(diagnostic.problem().toString());
            if (!diagnostic.line().isBlank()) {
                terminal.tell(excerpt(diagnostic));
            }
        }
        if (diagnostics.size() > MOST_DIAGNOSTICS) {
            terminal.tell("and " + Words.count(diagnostics.size() - MOST_DIAGNOSTICS, "more problem"));
        }
    }

    /** The line, or the part of a long one around the problem, with carets under the problem. */
    private static String excerpt(Diagnostic diagnostic) {
        String line = diagnostic.line().replace('\t', ' ');
        int at = Math.clamp(diagnostic.problem().column() - 1, 0, line.length());
        int start = Math.max(0, at - CHARACTERS_AROUND_CARET);
        int end = Math.min(line.length(), at + CHARACTERS_AROUND_CARET);
        String before = INDENT + (start > 0 ? "..." : "") + Glyphs.onOneLine(line.substring(start, at));
        String faulty =
                line.substring(at, Math.min(end, at + diagnostic.problem().length()));
        return before + Glyphs.onOneLine(line.substring(at, end)) + (end < line.length() ? "..." : "") + "\n"
                + " ".repeat(Glyphs.width(before)) + "^".repeat(Math.max(1, Glyphs.width(Glyphs.onOneLine(faulty))));
    }
}
