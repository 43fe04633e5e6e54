package org.mortise.sources.detect;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.mortise.model.DataType;
import org.mortise.model.csv.CsvOptions;
import org.mortise.model.csv.Dialect;
import org.mortise.model.csv.FormatOptions;
import org.mortise.model.csv.Span;
import org.mortise.model.schema.OptionKind;
import org.mortise.model.schema.ReadOption;
import org.mortise.model.schema.SchemaFactory;
import org.mortise.sources.Structure;

/** Writes the read options of a table: those that differ from the defaults, on the file where columns agree. */
final class OptionWriter {
    private final TableDraft table;
    private final List<ReadOption> fileOptions;

    OptionWriter(TableDraft table) {
        this.table = table;
        fileOptions = table.extraction().getOptions();
    }

    void writeDialect() {
        writeStructure();
        Dialect dialect = table.layout().dialect();
        if (!dialect.delimiter().equals(Dialect.DEFAULT.delimiter())) {
            add(
                    fileOptions,
                    OptionKind.DELIMITER,
                    dialect.delimiter().replace("\t", CsvOptions.TAB).replace("\001", CsvOptions.HIVE_DELIMITER));
        }
        if (!dialect.quote().equals(Dialect.DEFAULT.quote())) {
            add(fileOptions, OptionKind.QUOTE, dialect.quote());
        }
        if (!dialect.encoding().equals(Dialect.DEFAULT.encoding())) {
            add(fileOptions, OptionKind.ENCODING, dialect.encoding().name().toLowerCase(Locale.ROOT));
        }
        if (dialect.skip() > 0) {
            add(fileOptions, OptionKind.SKIP, null).setNumber(dialect.skip());
        }
        if (!dialect.header() && FormatOptions.takes(table.extraction().getFormat(), OptionKind.NO_HEADER)) {
            add(fileOptions, OptionKind.NO_HEADER, null);
        }
        if (!dialect.totals().isEmpty()) {
            add(fileOptions, OptionKind.TOTALS, dialect.totals());
        }
        if (table.layout().spaced()) {
            add(fileOptions, OptionKind.TRIM, null);
        }
        if (table.layout().allQuoted() && table.profile().hasQuotedEmpty()) {
            add(fileOptions, OptionKind.NULL, "");
        }
    }

    private void writeStructure() {
        switch (table.layout().structure()) {
            case Structure.Json json -> writeKeys(json);
            case Structure.Sheet sheet -> {
                add(fileOptions, OptionKind.SHEET, sheet.name());
                if (!sheet.footer().isEmpty()) {
                    add(fileOptions, OptionKind.FOOTER, sheet.footer());
                }
            }
            case Structure.Fixed fixed ->
                table.columns()
                        .forEach(column -> writeSpan(column, fixed.spans().get(column.field())));
            case Structure.Delimited _, Structure.Hive _ -> {
                // The dialect says all.
            }
        }
    }

    private void writeKeys(Structure.Json json) {
        if (!json.records().isEmpty()) {
            add(fileOptions, OptionKind.RECORDS, json.records());
        }
    }

    /** Lets whole JSON files of a pattern lack the keys that some of their rows lack. */
    private void allowAbsence(ColumnDraft column) {
        if (table.layout().structure() instanceof Structure.Json
                && table.layout().several().size() > 1
                && column.profile().blanks() > 0
                && !column.profile().hasQuotedEmpty()) {
            List<ReadOption> options = column.element().getOptions();
            if (CsvOptions.nullsIn(options).isEmpty()) {
                CsvOptions.nullsIn(fileOptions).forEach(word -> add(options, OptionKind.NULL, word));
            }
            add(options, OptionKind.NULL, "");
        }
    }

    private static void writeSpan(ColumnDraft column, Span span) {
        add(column.element().getOptions(), OptionKind.POSITION, null).setNumber(span.start() + 1);
        if (span.end() != Span.LINE_END) {
            add(column.element().getOptions(), OptionKind.WIDTH, null).setNumber(span.end() - span.start());
        }
    }

    void writeSpellings(Map<ColumnDraft, Reading> readings) {
        Map<ColumnDraft, String> decimals = new LinkedHashMap<>();
        Map<ColumnDraft, String> thousands = new LinkedHashMap<>();
        readings.forEach((column, reading) -> {
            if (reading instanceof Reading.Marked marked) {
                decimals.put(column, String.valueOf(marked.decimal()));
                if (!marked.thousands().isEmpty()) {
                    thousands.put(column, marked.thousands());
                }
            }
        });
        boolean oneDecimalMark = agree(decimals);
        write(OptionKind.DECIMAL, decimals, ".", oneDecimalMark);
        write(OptionKind.THOUSANDS, thousands, "", oneDecimalMark && agree(thousands));
        for (OptionKind kind : List.of(OptionKind.DATE, OptionKind.TIMESTAMP)) {
            Map<ColumnDraft, String> patterns = new LinkedHashMap<>();
            readings.forEach((column, reading) -> {
                if (reading instanceof Reading.Temporal(DataType type, String pattern)
                        && CsvOptions.patternOption(type.kind()).equals(Optional.of(kind))) {
                    patterns.put(column, pattern);
                }
            });
            write(kind, patterns, "", agree(patterns));
        }
    }

    private static boolean agree(Map<ColumnDraft, String> wanted) {
        return Set.copyOf(wanted.values()).size() == 1;
    }

    private void write(OptionKind kind, Map<ColumnDraft, String> wanted, String byDefault, boolean onFile) {
        wanted.entrySet().stream()
                .filter(each -> !each.getValue().equals(byDefault))
                .limit(onFile ? 1 : wanted.size())
                .forEach(each ->
                        add(onFile ? fileOptions : each.getKey().element().getOptions(), kind, each.getValue()));
    }

    /** The words that alone keep some column of the table from its type, and that speak for whole files. */
    static Set<NullWord> provenNulls(TableDraft table) {
        Set<NullWord> proven = EnumSet.noneOf(NullWord.class);
        table.columns().stream()
                .filter(column -> !column.detected().equals(DataType.TEXT) || column.isPlainInteger())
                .forEach(column -> proven.addAll(column.profile().nullWords()));
        proven.removeIf(word -> !word.isFileWide());
        return proven;
    }

    /** @param folderNulls the words that some file of the folder proves to be null */
    void writeNulls(Set<NullWord> folderNulls, List<Note> notes) {
        for (NullWord word : NullWord.values()) {
            List<ColumnDraft> holders = table.columns().stream()
                    .filter(column -> column.profile().nullWords().contains(word))
                    .toList();
            if (word.isFileWide() && !holders.isEmpty()) {
                if (folderNulls.contains(word)) {
                    add(fileOptions, OptionKind.NULL, word.text());
                } else {
                    notes.add(Note.unsure(
                            table.element(),
                            word.text() + " is read as text in " + Wording.list(holders)
                                    + "; if it means null, add the option null '" + word.text() + "'"));
                }
            }
        }
        table.columns().stream()
                .filter(column -> !column.detected().equals(DataType.TEXT))
                .forEach(this::writeColumnNulls);
        table.columns().forEach(this::allowAbsence);
    }

    private void writeColumnNulls(ColumnDraft column) {
        List<String> own = column.profile().nullWords().stream()
                .filter(word -> !word.isFileWide())
                .map(NullWord::text)
                .toList();
        if (!own.isEmpty()) {
            // A column's null options replace those of its file.
            List<String> words = new ArrayList<>(CsvOptions.nullsIn(fileOptions));
            words.addAll(own);
            words.forEach(word -> add(column.element().getOptions(), OptionKind.NULL, word));
        }
    }

    static ReadOption add(List<ReadOption> options, OptionKind kind, String text) {
        ReadOption option = SchemaFactory.eINSTANCE.createReadOption();
        option.setKind(kind);
        option.setText(text);
        options.add(option);
        return option;
    }
}
