package org.mortise.model.csv;

import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.mortise.model.ModelException;
import org.mortise.model.MortiseException;
import org.mortise.model.Schemas;
import org.mortise.model.schema.Column;
import org.mortise.model.schema.FileExtraction;
import org.mortise.model.schema.OptionKind;
import org.mortise.model.schema.ReadOption;
import org.mortise.model.schema.Table;
import org.mortise.model.schema.TypeKind;

/** What the read options of a table's files and columns mean, and whether they are valid. */
public final class CsvOptions {
    /** How a schema writes a tab. */
    public static final String TAB = "\\t";

    /** How a schema writes the delimiter that Hive uses by default. */
    public static final String HIVE_DELIMITER = "\\001";

    private CsvOptions() {}

    /** The dialect of an extraction whose options are valid. */
    public static Dialect dialectOf(FileExtraction extraction) {
        List<ReadOption> options = extraction.getOptions();
        return new Dialect(
                text(options, OptionKind.DELIMITER)
                        .orElse(Dialect.DEFAULT.delimiter())
                        .replace(TAB, "\t")
                        .replace(HIVE_DELIMITER, "\001"),
                text(options, OptionKind.QUOTE).orElse(Dialect.DEFAULT.quote()),
                text(options, OptionKind.ENCODING)
                        .filter(_ -> !FormatOptions.isBinary(extraction))
                        .map(Charset::forName)
                        .orElse(Dialect.DEFAULT.encoding()),
                number(options, OptionKind.SKIP).orElse(0),
                find(options, OptionKind.NO_HEADER).isEmpty(),
                text(options, OptionKind.TOTALS).orElse("").strip());
    }

    /** The spelling of a column whose options, and those of its file, are valid. */
    public static Spelling spellingOf(FileExtraction extraction, Column column) {
        List<ReadOption> options = effective(extraction, column);
        TypeKind kind = column.getType().getKind();
        TimePattern pattern = patternOption(kind)
                .flatMap(option -> text(options, option))
                .map(TimePattern::of)
                .orElse(kind == TypeKind.TIME ? TimePattern.ISO_TIME : TimePattern.ISO_TIMESTAMP);
        return new Spelling(
                text(options, OptionKind.DECIMAL).orElse(".").charAt(0),
                text(options, OptionKind.THOUSANDS).orElse(""),
                nullsIn(options),
                pattern,
                find(options, OptionKind.TRIM).isPresent());
    }

    /** Whether the column's place in its table picks its field, because the file has no header to do so. */
    public static boolean goesByPosition(Column column) {
        return column.eContainer() instanceof Table table
                && FormatOptions.filesOf(table).stream().anyMatch(FormatOptions::lacksNames)
                && !Schemas.sourceNameOf(column).matches("(?i)column\\d+");
    }

    /** The words that these options declare to be null. */
    public static List<String> nullsIn(List<ReadOption> options) {
        return options.stream()
                .filter(option -> option.getKind() == OptionKind.NULL)
                .map(ReadOption::getText)
                .toList();
    }

    /** The option that gives the pattern of a type's values, if it has one. */
    public static Optional<OptionKind> patternOption(TypeKind kind) {
        return switch (kind) {
            case DATE -> Optional.of(OptionKind.DATE);
            case TIME -> Optional.of(OptionKind.TIME);
            case TIMESTAMP, TIMESTAMPTZ -> Optional.of(OptionKind.TIMESTAMP);
            case BOOLEAN, INT, LONG, DOUBLE, DECIMAL, TEXT, BINARY, JSON -> Optional.empty();
        };
    }

    /** The faults in a table's options, each at its option. */
    public static List<ModelException> check(Table table) {
        List<ModelException> faults = new ArrayList<>();
        List<FileExtraction> files = FormatOptions.filesOf(table);
        files.forEach(file -> checkEach(file.getOptions(), files, faults));
        table.getColumns().forEach(column -> checkEach(column.getOptions(), files, faults));
        if (faults.isEmpty()) {
            faults.addAll(FormatOptions.checkSpans(table));
            files.forEach(file -> checkQuote(file, faults));
            files.forEach(file -> checkMarks(file.getOptions(), faults));
        }
        for (FileExtraction file : files) {
            if (faults.isEmpty()) {
                table.getColumns().forEach(column -> checkMarks(effective(file, column), faults));
            }
        }
        return faults;
    }

    private static void checkEach(List<ReadOption> options, List<FileExtraction> files, List<ModelException> faults) {
        Set<OptionKind> seen = EnumSet.noneOf(OptionKind.class);
        for (ReadOption option : options) {
            String name = option.getKind().getLiteral().replace('_', ' ');
            try {
                require(seen.add(option.getKind()) || option.getKind() == OptionKind.NULL, name + " is given twice");
                Optional<String> misplaced = FormatOptions.misplacement(option, files);
                require(misplaced.isEmpty(), name + misplaced.orElse(""));
                checkValue(option, option.getText() == null ? "" : option.getText());
            } catch (MortiseException fault) {
                faults.add(new ModelException(option, fault.getMessage()));
            }
        }
    }

    private static void checkValue(ReadOption option, String text) {
        switch (option.getKind()) {
            case DELIMITER ->
                require(text.matches("[^\r\n]+"), "a delimiter needs a character, such as ';', or '\\t' for a tab");
            case QUOTE ->
                require(
                        text.length() <= 1 && text.matches("\\S?"),
                        "a quote is one visible character, or '' if fields are never quoted");
            case ENCODING -> {
                if (!FormatOptions.isBinary((FileExtraction) option.eContainer())) {
                    checkEncoding(text);
                }
            }
            case SHEET -> require(!text.isEmpty(), "sheet needs the name of a sheet");
            case FOOTER -> require(!text.isBlank(), "footer needs the first cell of the notes, such as 'Source: ONS'");
            case RECORDS -> require(!text.isEmpty(), "records needs the key of the array, such as 'data/items'");
            case POSITION -> require(option.getNumber() > 0, "positions count from 1");
            case WIDTH -> require(option.getNumber() > 0, "a width is at least 1");
            case TOTALS ->
                require(!text.isBlank(), "totals needs the word that such a row starts with, such as 'Total'");
            case SKIP -> require(option.getNumber() >= 0, "skip needs a number of lines, from 0");
            case DECIMAL -> require(text.matches("[.,]"), "the decimal mark is '.' or ','");
            case THOUSANDS ->
                require(text.matches("[.,' _]?"), "the thousands mark is ',', '.', ' ', '''' or '_', or '' for none");
            case DATE, TIMESTAMP -> {
                TimePattern pattern = TimePattern.of(text);
                require(pattern.hasDate(), "this pattern needs one year (yyyy), one month (MM) and one day (dd)");
                require(pattern.hasTime() || pattern.lacksTime(), "a time of day needs one HH and one mm");
            }
            case TIME -> {
                TimePattern pattern = TimePattern.of(text);
                require(pattern.hasTime() && pattern.lacksDate(), "a time pattern needs one HH, one mm and no date");
            }
            case NO_HEADER, TRIM, NULL -> {
                // Any word may mean null, and the others have no value.
            }
        }
    }

    private static void checkEncoding(String name) {
        try {
            Charset.forName(name);
        } catch (IllegalArgumentException unknown) {
            throw new MortiseException(
                    "unknown encoding '" + name + "'; common ones are 'utf-8', 'windows-1252' and 'utf-16'", unknown);
        }
    }

    private static void checkQuote(FileExtraction extraction, List<ModelException> faults) {
        Dialect dialect = dialectOf(extraction);
        if (!dialect.quote().isEmpty() && dialect.delimiter().contains(dialect.quote())) {
            ReadOption option = find(extraction.getOptions(), OptionKind.QUOTE)
                    .or(() -> find(extraction.getOptions(), OptionKind.DELIMITER))
                    .orElseThrow();
            faults.add(new ModelException(option, "the delimiter and the quote must differ"));
        }
    }

    private static void checkMarks(List<ReadOption> options, List<ModelException> faults) {
        String decimal = text(options, OptionKind.DECIMAL).orElse(".");
        if (text(options, OptionKind.THOUSANDS).orElse("").equals(decimal)) {
            ReadOption option = options.stream()
                    .filter(each -> each.getKind() == OptionKind.DECIMAL || each.getKind() == OptionKind.THOUSANDS)
                    .findFirst()
                    .orElseThrow();
            faults.add(new ModelException(
                    option, "'" + decimal + "' is both the decimal and the thousands mark; give each its own"));
        }
    }

    private static void require(boolean condition, String fault) {
        if (!condition) {
            throw new MortiseException(fault);
        }
    }

    private static List<ReadOption> effective(FileExtraction extraction, Column column) {
        List<ReadOption> options = new ArrayList<>(column.getOptions());
        extraction.getOptions().stream()
                .filter(option -> find(column.getOptions(), option.getKind()).isEmpty())
                .forEach(options::add);
        return options;
    }

    static Optional<ReadOption> find(List<ReadOption> options, OptionKind kind) {
        return options.stream().filter(option -> option.getKind() == kind).findFirst();
    }

    public static Optional<Integer> number(List<ReadOption> options, OptionKind kind) {
        return find(options, kind).map(ReadOption::getNumber);
    }

    public static Optional<String> text(List<ReadOption> options, OptionKind kind) {
        return find(options, kind).map(ReadOption::getText);
    }
}
