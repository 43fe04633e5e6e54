package org.mortise.sources.detect;

import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.mortise.model.CancelledException;
import org.mortise.model.MortiseException;
import org.mortise.model.csv.Dialect;
import org.mortise.sources.SourceFile;
import org.mortise.sources.detect.Trial.Example;
import org.mortise.sources.text.Characters;
import org.mortise.sources.text.Header;
import org.mortise.sources.text.MalformedRowException;

/** Makes a table of each file that can be read from end to end, and a note of each that cannot. */
final class TableFinder {
    /** Formats that would otherwise fail with a message about bytes or quotes. */
    private static final Set<String> OTHER_FORMATS = Set.of(
            "xlsx xls xlsm ods parquet avro orc json jsonl ndjson xml sqlite db zip gz bz2 xz zst pdf".split(" "));

    private final Charset encoding;
    private final Scanner scanner;
    private final List<Note> notes;

    private record Read(SourceFile file, Layout layout, FileProfile profile) {}

    TableFinder(Charset encoding, Scanner scanner, List<Note> notes) {
        this.encoding = encoding;
        this.scanner = scanner;
        this.notes = notes;
    }

    /** At least one table. */
    List<TableDraft> find(SourceFolder folder) {
        List<Read> read = new ArrayList<>();
        List<String> faults = new ArrayList<>();
        List<String> others = new ArrayList<>(folder.others());
        for (SourceFile file : folder.files()) {
            try {
                Layout layout = sniff(file);
                if (folder.files().size() > 1 && SourceFolder.extension(file).equals("txt") && !layout.tabular()) {
                    others.add(file.name());
                } else {
                    read.add(withoutTotals(read(file, layout)));
                }
            } catch (CancelledException stop) {
                throw stop;
            } catch (MortiseException fault) {
                faults.add(fault.getMessage());
                notes.add(new Note(
                        Note.Kind.SKIPPED,
                        Optional.empty(),
                        "no table for " + file.name() + ": " + fault.getMessage()));
            }
        }
        if (read.isEmpty()) {
            String unread = others.isEmpty() ? "" : ", only " + Wording.list(others);
            throw new MortiseException(
                    faults.isEmpty() ? folder.path() + " holds no CSV file" + unread : String.join("\n", faults));
        }
        if (!others.isEmpty()) {
            notes.add(
                    new Note(Note.Kind.INFO, Optional.empty(), "not CSV files, so not read: " + Wording.list(others)));
        }
        List<String> names = Header.distinct(
                read.stream().map(each -> tableName(each.file())).toList());
        List<TableDraft> tables = new ArrayList<>();
        read.forEach(each -> tables.add(draft(names.get(tables.size()), each)));
        return tables;
    }

    private static String tableName(SourceFile file) {
        return new Header(List.of(SourceFolder.baseName(file))).names().getFirst();
    }

    private Layout sniff(SourceFile file) {
        if (OTHER_FORMATS.contains(SourceFolder.extension(file))) {
            throw new MortiseException(file.name() + " is not a CSV file; save or unpack it as one");
        }
        return Sniffer.sniff(file, encoding);
    }

    private Read read(SourceFile file, Layout layout) {
        try {
            return new Read(file, layout, FileProfile.of(file, layout, scanner));
        } catch (MalformedRowException malformed) {
            if (!malformed.isAboutQuotes() || !layout.dialect().delimiter().equals("\t")) {
                throw malformed;
            }
            // Many programs that write tabs never quote, so a quote is part of its value.
            List<String> doubts = new ArrayList<>(layout.doubts());
            doubts.add("quotes are kept as part of the values, since those on line " + malformed.line()
                    + " enclose no field");
            Layout unquoted = new Layout(layout.dialect().withQuote(""), true, false, layout.spaced(), doubts);
            return new Read(file, unquoted, FileProfile.of(file, unquoted, scanner));
        }
    }

    /** Leaves out a last row of totals where it provably is one, and no other row has its label. */
    private Read withoutTotals(Read all) {
        Layout layout = all.layout();
        return totalsLabel(all)
                .filter(_ -> TotalsRow.addsUp(all.file(), layout, scanner.cancellation()))
                .map(label -> {
                    List<String> doubts = new ArrayList<>(layout.doubts());
                    doubts.add("the row " + Characters.shown(label.value()) + " on line " + label.line()
                            + " adds up the others, and is left out");
                    Dialect dialect = layout.dialect().withTotals(label.value().strip());
                    return read(
                            all.file(),
                            new Layout(dialect, layout.tabular(), layout.allQuoted(), layout.spaced(), doubts));
                })
                .filter(rest -> rest.profile().rows() == all.profile().rows() - 1)
                .orElse(all);
    }

    private static Optional<Example> totalsLabel(Read read) {
        return read.profile()
                .lastLabel()
                .filter(label -> read.profile().rows() > 1 && Vocabulary.isTotal(label.value()));
    }

    private TableDraft draft(String name, Read read) {
        TableDraft table = new TableDraft(name, read.file(), read.layout(), read.profile());
        String file = read.file().name();
        read.layout().doubts().forEach(doubt -> notes.add(Note.unsure(table.element(), file + ": " + doubt)));
        if (table.rows() == 0) {
            notes.add(Note.unsure(table.element(), file + " has no rows, so its types are unknown"));
        }
        totalsLabel(read)
                .ifPresent(label -> notes.add(Note.unsure(
                        table.element(),
                        file + ":" + label.line() + ": the last row says "
                                + Characters.shown(label.value())
                                + " but is not provably the sum of the others, so it is loaded;"
                                + " to leave it out,"
                                + " add the option totals "
                                + Characters.shown(label.value().strip()))));
        Header header = read.profile().header();
        for (ColumnDraft column : table.columns()) {
            String written = header.written(column.field());
            if (read.layout().dialect().header()
                    && !written.equals(column.element().getName())) {
                notes.add(Note.info(
                        column.element(),
                        column + " is field " + (column.field() + 1) + ", whose header "
                                + (written.isEmpty() ? "is blank" : "repeats " + Characters.shown(written))));
            }
        }
        return table;
    }
}
