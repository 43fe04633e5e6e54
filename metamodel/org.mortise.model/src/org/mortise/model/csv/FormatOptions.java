package org.mortise.model.csv;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.mortise.model.ModelException;
import org.mortise.model.schema.Extraction;
import org.mortise.model.schema.FileExtraction;
import org.mortise.model.schema.FileFormat;
import org.mortise.model.schema.OptionKind;
import org.mortise.model.schema.ReadOption;
import org.mortise.model.schema.Table;

/** Which read options each file format takes. */
public final class FormatOptions {
    /** The encoding of an RC file whose cells are in Hive's binary form, not text. */
    public static final String BINARY = "binary";

    /** These say how text is spelled, which every format may hold. */
    static final Set<OptionKind> SPELLING = EnumSet.of(
            OptionKind.DECIMAL,
            OptionKind.THOUSANDS,
            OptionKind.NULL,
            OptionKind.DATE,
            OptionKind.TIME,
            OptionKind.TIMESTAMP,
            OptionKind.TRIM);

    static final Set<OptionKind> OF_COLUMNS = EnumSet.of(OptionKind.POSITION, OptionKind.WIDTH);

    private FormatOptions() {}

    /** Whether the option may follow the name of a file in this format. */
    public static boolean takes(FileFormat format, OptionKind kind) {
        return SPELLING.contains(kind) || own(format).contains(kind);
    }

    private static Set<OptionKind> own(FileFormat format) {
        return switch (format) {
            case CSV ->
                Set.of(
                        OptionKind.DELIMITER,
                        OptionKind.QUOTE,
                        OptionKind.ENCODING,
                        OptionKind.SKIP,
                        OptionKind.NO_HEADER,
                        OptionKind.TOTALS);
            case FIXED -> Set.of(OptionKind.ENCODING, OptionKind.SKIP, OptionKind.NO_HEADER, OptionKind.TOTALS);
            case JSON -> Set.of(OptionKind.ENCODING, OptionKind.RECORDS);
            case XLSX ->
                Set.of(OptionKind.SHEET, OptionKind.SKIP, OptionKind.NO_HEADER, OptionKind.TOTALS, OptionKind.FOOTER);
            case SEQUENCE -> Set.of(OptionKind.DELIMITER);
            case RCFILE -> Set.of(OptionKind.ENCODING);
            case PARQUET, AVRO, ORC -> Set.of();
        };
    }

    /** The files that a table reads, in full and incremental loads. */
    public static List<FileExtraction> filesOf(Table table) {
        // This is asked for every column of a model, where a stream would take most of the time.
        List<FileExtraction> files = new ArrayList<>(1);
        for (Extraction extraction : table.getExtractions()) {
            if (extraction instanceof FileExtraction file) {
                files.add(file);
            }
        }
        if (table.getIncremental() != null && table.getIncremental().getExtraction() instanceof FileExtraction file) {
            files.add(file);
        }
        return files;
    }

    public static boolean isBinary(FileExtraction extraction) {
        return extraction.getFormat() == FileFormat.RCFILE
                && CsvOptions.text(extraction.getOptions(), OptionKind.ENCODING)
                        .filter(BINARY::equalsIgnoreCase)
                        .isPresent();
    }

    /** Whether the files have neither names nor positions for their fields, only an order. */
    public static boolean lacksNames(FileExtraction extraction) {
        return switch (extraction.getFormat()) {
            case CSV, XLSX ->
                CsvOptions.find(extraction.getOptions(), OptionKind.NO_HEADER).isPresent();
            case SEQUENCE ->
                CsvOptions.find(extraction.getOptions(), OptionKind.DELIMITER).isPresent();
            case RCFILE -> true;
            case FIXED, JSON, PARQUET, AVRO, ORC -> false;
        };
    }

    /** Why an option cannot stand where it does, if it cannot. */
    static Optional<String> misplacement(ReadOption option, List<FileExtraction> files) {
        OptionKind kind = option.getKind();
        if (option.eContainer() instanceof FileExtraction file) {
            if (OF_COLUMNS.contains(kind)) {
                return Optional.of(" is an option of a column; write it after the column's type");
            }
            return Optional.of(" is no option of " + file.getFormat() + " files, only of " + formatsOf(kind))
                    .filter(_ -> !takes(file.getFormat(), kind));
        }
        if (OF_COLUMNS.contains(kind)) {
            return Optional.of(" is an option of columns in fixed files only").filter(_ -> !hasFixed(files));
        }
        return Optional.of(" is an option of the whole file; write it after the file's name")
                .filter(_ -> !SPELLING.contains(kind));
    }

    private static String formatsOf(OptionKind kind) {
        return FileFormat.VALUES.stream()
                .filter(format -> takes(format, kind))
                .map(FileFormat::getLiteral)
                .collect(Collectors.joining(", "));
    }

    /** Whether the table's columns need their places in a line. */
    public static boolean isFixed(Table table) {
        return hasFixed(filesOf(table));
    }

    private static boolean hasFixed(List<FileExtraction> files) {
        return files.stream().anyMatch(file -> file.getFormat() == FileFormat.FIXED);
    }

    /** The columns whose place in a line of fixed width is not known. */
    static List<ModelException> checkSpans(Table table) {
        List<ModelException> faults = new ArrayList<>();
        if (isFixed(table)) {
            Span.of(table).forEach((column, span) -> {
                if (column.getOptions().stream().noneMatch(option -> OF_COLUMNS.contains(option.getKind()))) {
                    faults.add(new ModelException(
                            column, "a column of a fixed file needs its place, as in (position 1, width 10)"));
                } else if (span.start() == Span.LINE_END && faults.isEmpty()) {
                    faults.add(
                            new ModelException(column, "this column needs a position, or the one before it a width"));
                }
            });
        }
        return faults;
    }
}
