package org.mortise.cli.output;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import org.mortise.model.Cancellation;
import org.mortise.service.Monitor;
import org.mortise.service.rows.Glyphs;

/** Shows a call's notes on standard error and, on a terminal only, its progress bars and questions. */
public final class ConsoleMonitor implements Monitor, AutoCloseable {
    private static final long FRAME_NANOS = Duration.ofMillis(80).toNanos();
    private static final int MOST_BARS = 8;
    private static final int NAME_WIDTH = 26;
    private static final int BAR_WIDTH = 20;
    private static final String ERASE_LINE_ABOVE = "\033[A\033[2K";
    private static final String NO_WRAP = "\033[?7l";
    private static final String WRAP = "\033[?7h";

    private final Terminal terminal;
    private final Cancellation cancellation;
    private final boolean agreed;
    private final Map<String, Step> running = new LinkedHashMap<>();
    private final Object asking = new Object();
    private String question = "";
    private int linesDrawn;
    private long drawnAt = System.nanoTime();

    /** @param agreed whether every question is already answered with yes */
    public ConsoleMonitor(Terminal terminal, Cancellation cancellation, boolean agreed) {
        this.agreed = agreed;
        this.terminal = terminal;
        this.cancellation = cancellation;
    }

    @Override
    public synchronized void note(String message) {
        erase();
        if (question.isEmpty()) {
            terminal.note(message);
        } else {
            terminal.tell("");
            terminal.note(message);
            ask(question);
        }
    }

    @Override
    public synchronized void progress(Step step) {
        if (step.activity() == Activity.DONE || step.activity() == Activity.FAILED) {
            running.remove(step.task());
        } else {
            running.put(step.task(), step);
        }
        if (System.nanoTime() - drawnAt >= FRAME_NANOS && question.isEmpty() && canDraw()) {
            StringBuilder frame = new StringBuilder(ERASE_LINE_ABOVE.repeat(linesDrawn)).append(NO_WRAP);
            running.values().stream()
                    .limit(MOST_BARS)
                    .forEach(task -> frame.append('\r').append(bar(task)));
            terminal.draw(frame.append(WRAP).toString());
            linesDrawn = Math.min(MOST_BARS, running.size());
            drawnAt = System.nanoTime();
        }
    }

    private boolean canDraw() {
        return !"dumb".equals(System.getenv("TERM")) && terminal.isInteractive(Terminal.Stream.ERROR);
    }

    private static String bar(Step step) {
        String name = Glyphs.onOneLine(step.task());
        int filled = (int) (step.fraction() * BAR_WIDTH);
        return String.format(
                Locale.ROOT,
                "%s %-8s [%s] %3d%% %s\n",
                name + " ".repeat(Math.max(0, NAME_WIDTH - Glyphs.width(name))),
                step.activity().name().toLowerCase(Locale.ROOT),
                "#".repeat(filled) + ".".repeat(Math.max(0, BAR_WIDTH - filled)),
                (int) (step.fraction() * 100),
                step.rows() == 0 ? "" : Words.count(step.rows(), "row"));
    }

    /** An open question holds up no note, so a job that is stopped from elsewhere meanwhile can end. */
    @Override
    public boolean confirm(String consequence) {
        if (agreed
                || !terminal.isInteractive(Terminal.Stream.INPUT)
                || !terminal.isInteractive(Terminal.Stream.ERROR)) {
            return agreed;
        }
        synchronized (asking) {
            ask(consequence + ". Go on? [y/N] ");
            try {
                return List.of("y", "yes").contains(readReply().strip().toLowerCase(Locale.ROOT));
            } finally {
                ask("");
            }
        }
    }

    private synchronized void ask(String prompt) {
        erase();
        question = prompt;
        terminal.messages().append(prompt).flush();
    }

    /** Polls, since Ctrl+C does not wake a thread that is reading. */
    private String readReply() {
        InputStream input = terminal.input();
        try {
            while (input.available() == 0) {
                cancellation.check();
                LockSupport.parkNanos(FRAME_NANOS);
            }
            return new String(input.readNBytes(input.available()), StandardCharsets.UTF_8);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** Takes the bars off the screen. */
    @Override
    public synchronized void close() {
        erase();
    }

    private void erase() {
        if (linesDrawn > 0) {
            terminal.draw(ERASE_LINE_ABOVE.repeat(linesDrawn) + "\r");
            linesDrawn = 0;
        }
    }
}
