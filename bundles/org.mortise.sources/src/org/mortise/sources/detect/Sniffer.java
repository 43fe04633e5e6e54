package org.mortise.sources.detect;

import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.mortise.model.csv.Dialect;
import org.mortise.sources.SourceFile;
import org.mortise.sources.Structure;
import org.mortise.sources.csv.Chunk;
import org.mortise.sources.csv.Chunker;
import org.mortise.sources.csv.Tokenizer;
import org.mortise.sources.text.Block;
import org.mortise.sources.text.MalformedRowException;

/** Finds a file's delimiter and quote by trying each on its first rows. */
final class Sniffer {
    /** In order of preference between equals: commas are the likeliest to be part of values. */
    private static final List<String> DELIMITERS = List.of("\001", "\t", "; ", ";", "||", "|", ", ", ",");

    private static final int SAMPLE_CHARACTERS = 1 << 18;
    static final int SAMPLE_ROWS = 200;

    private final SourceFile file;
    private final Chunk start;

    /** How one dialect cuts the sample. The width is the commonest, and so many rows have it. */
    private record Cut(Dialect dialect, List<SampleRow> rows, int width, long agreeing) {}

    private Sniffer(SourceFile file, Chunk start) {
        this.file = file;
        this.start = start;
    }

    static Layout sniff(SourceFile file, Chunk start, Charset encoding) {
        return new Sniffer(file, start).layout(Dialect.DEFAULT.withEncoding(encoding));
    }

    /** The first lines of a file. */
    static Chunk startOf(SourceFile file, Charset encoding) {
        StringBuilder text = new StringBuilder();
        try (Chunker chunker =
                new Chunker(file, Dialect.DEFAULT.withEncoding(encoding).withQuote(""), SAMPLE_CHARACTERS)) {
            long lines = 0;
            for (Optional<Chunk> next = chunker.next(); next.isPresent(); next = chunker.next()) {
                text.append(next.get().text());
                lines += next.get().text().lines().count();
                if (lines > HeaderFinder.MAX_TITLE_ROWS || text.length() > Chunker.MAX_ROW) {
                    break;
                }
            }
        }
        return new Chunk(text.toString(), 1, 0);
    }

    private Layout layout(Dialect plain) {
        Cut best = DELIMITERS.stream()
                .filter(start.text()::contains)
                .map(delimiter -> read(plain.withDelimiter(delimiter)))
                .filter(cut -> cut.width() > 1 && isConvincing(cut))
                .max(Comparator.comparingLong(Cut::agreeing))
                .orElseGet(() -> read(plain));
        if (isOneColumn(best)) {
            best = read(plain.withDelimiter(";"));
        }
        if (best.rows().stream()
                .anyMatch(row -> row.width() > 1 && row.cells().stream().allMatch(cell -> cell.matches("'[^']*'")))) {
            Cut apostrophes = read(best.dialect().withQuote("'"));
            best = apostrophes.agreeing() >= best.agreeing()
                            && apostrophes.rows().getFirst().quoted()
                    ? apostrophes
                    : best;
        }
        return new HeaderFinder(
                        new Structure.Delimited(),
                        best.dialect(),
                        best.rows(),
                        best.width(),
                        start.text().strip().lines().findFirst().orElse(""))
                .layout();
    }

    /** A long delimiter must explain every short one, and any but the comma must split more than a chance row. */
    private boolean isConvincing(Cut cut) {
        String delimiter = cut.dialect().delimiter();
        if (delimiter.length() == 1) {
            return delimiter.equals(",") || cut.agreeing() > 1 || cut.rows().size() == 1;
        }

        if (delimiter.endsWith(" ")) {
            // The option trim drops the spaces, unless they hide the quotes that open fields.
            return start.text().contains(delimiter + cut.dialect().quote())
                    && cut.rows().stream()
                            .dropWhile(row -> row.width() < cut.width())
                            .allMatch(row -> row.width() == cut.width());
        }
        Cut shorter = read(cut.dialect().withDelimiter(delimiter.substring(0, 1)));
        return shorter.width() == 2 * cut.width() - 1 || cut.agreeing() > shorter.agreeing();
    }

    /** A header with numbers below it, whose decimal commas only look like delimiters. */
    private static boolean isOneColumn(Cut cut) {
        List<SampleRow> rows = cut.rows();
        return cut.dialect().delimiter().equals(",")
                && rows.stream().anyMatch(row -> row.width() == 2)
                && rows.getFirst().width() == 1
                && rows.stream()
                        .skip(1)
                        .allMatch(row -> String.join(",", row.cells()).matches("-?[\\d.]+(,\\d+)?"));
    }

    private Cut read(Dialect dialect) {
        List<SampleRow> rows = new ArrayList<>();
        Chunk rest = start;
        for (int faults = 0; faults < HeaderFinder.MAX_TITLE_ROWS; faults++) {
            try {
                readRows(new Tokenizer(file.name(), dialect, rest, true), rest.firstLine(), rows);
                break;
            } catch (MalformedRowException malformed) {
                // It may be a title, or the sample's cut-off end. If it is data, the full pass reports it.
                rest = rest.withoutLines(malformed.line() + 1 - rest.firstLine());
                rows.add(new SampleRow(malformed.line(), List.of(), false, true));
            }
        }
        Map<Integer, Long> widths = rows.stream()
                .filter(row -> row.width() > 1)
                .collect(Collectors.groupingBy(SampleRow::width, Collectors.counting()));
        // Lines without the delimiter count against it only below the first line with one; above, they are titles.
        long single = rows.stream()
                .dropWhile(row -> row.width() <= 1)
                .filter(row -> row.width() == 1)
                .count();
        return widths.entrySet().stream()
                .max(Map.Entry.<Integer, Long>comparingByValue().thenComparing(Map.Entry.comparingByKey()))
                .filter(most -> most.getValue() >= single)
                .map(most -> new Cut(dialect, rows, most.getKey(), most.getValue()))
                .orElseGet(() -> new Cut(dialect, rows, 1, 0));
    }

    private static void readRows(Tokenizer tokenizer, long firstLine, List<SampleRow> rows) {
        long expected = firstLine;
        while (rows.size() < SAMPLE_ROWS && tokenizer.nextRow()) {
            Block row = tokenizer.block();
            rows.add(new SampleRow(
                    row.line(0, 0),
                    IntStream.range(0, row.width())
                            .mapToObj(i -> row.string(0, i))
                            .toList(),
                    row.line(0, 0) > expected,
                    IntStream.range(0, row.width()).allMatch(i -> row.isQuoted(0, i))));
            expected = row.line(0, row.width()) + 1;
        }
    }
}
