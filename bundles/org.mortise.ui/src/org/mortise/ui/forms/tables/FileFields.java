package org.mortise.ui.forms.tables;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.eclipse.swt.SWT;
import org.mortise.dsl.Language;
import org.mortise.dsl.edit.Clause;
import org.mortise.dsl.edit.Elements;
import org.mortise.dsl.edit.SchemaEdits;
import org.mortise.model.Schemas;
import org.mortise.model.csv.FormatOptions;
import org.mortise.model.schema.Column;
import org.mortise.model.schema.FileExtraction;
import org.mortise.model.schema.FileFormat;
import org.mortise.model.schema.FolderSource;
import org.mortise.model.schema.OptionKind;
import org.mortise.model.schema.ReadOption;
import org.mortise.model.schema.SchemaFactory;
import org.mortise.model.schema.Source;
import org.mortise.model.schema.Table;
import org.mortise.ui.forms.parts.Form;
import org.mortise.ui.session.SchemaSession;

/** The fields of a table's files: where they are, their format, and the options that this format takes. */
final class FileFields {
    private static final int USUAL_WIDTH = 10;

    private final Form<Table> form;
    private final SchemaSession session;

    /** Which of the table's files the fields are about. */
    private int chosen;

    FileFields(Form<Table> form, SchemaSession session) {
        this.form = form;
        this.session = session;
        int first = form.fields().size();
        addPlace();
        addOptions();
        form.fields().stream()
                .skip(first)
                .forEach(field -> field.shownIf(table -> !filesOf(table).isEmpty()));
    }

    private static List<FileExtraction> filesOf(Table table) {
        return table.getExtractions().stream()
                .filter(FileExtraction.class::isInstance)
                .map(FileExtraction.class::cast)
                .toList();
    }

    /** Hidden fields are read too, so a table without files has an empty one. */
    private FileExtraction fileOf(Table table) {
        List<FileExtraction> files = filesOf(table);
        return files.isEmpty()
                ? SchemaFactory.eINSTANCE.createFileExtraction()
                : files.get(Math.min(chosen, files.size() - 1));
    }

    private static List<String> titlesOf(Table table) {
        List<FileExtraction> files = filesOf(table);
        return IntStream.range(0, files.size())
                .mapToObj(i ->
                        (i + 1) + " of " + files.size() + ": " + files.get(i).getPath())
                .toList();
    }

    private void addPlace() {
        form.choice(
                        "Settings of",
                        SWT.READ_ONLY,
                        FileFields::titlesOf,
                        table -> titlesOf(table).stream().limit(chosen + 1L).reduce("", (_, later) -> later),
                        (table, title) -> {
                            chosen = Math.max(titlesOf(table).indexOf(title), 0);
                            return CompletableFuture.completedFuture(true);
                        })
                .shownIf(table -> filesOf(table).size() > 1);
        form.choice(
                "Source",
                SWT.READ_ONLY,
                table -> Schemas.schemaOf(table).getSources().stream()
                        .filter(FolderSource.class::isInstance)
                        .map(Source::getName)
                        .toList(),
                table -> Optional.ofNullable(fileOf(table).getSource())
                        .map(Source::getName)
                        .orElse(""),
                form.edit(
                        "Change Source",
                        (edits, table, name) -> edits.set(fileOf(table), Clause.SOURCE, Language.quoteName(name))));
        Form.Writer<Table, String> setFile = form.edit(
                "Change File",
                (edits, table, path) -> edits.set(fileOf(table), Clause.FILE, Language.quoteString(path)));
        form.text("File", "orders.csv, or orders/*.csv", table -> fileOf(table).getPath(), setFile);
        form.link(
                "Choose a file…",
                table -> Browsing.file(session, fileOf(table).getSource())
                        .ifPresent(file -> setFile.write(table, file)));
        form.link("Read another file too…", this::addFile);
        form.link(
                        "Stop reading this file",
                        table -> form.<Void>edit(
                                        "Remove File", (edits, current, _) -> edits.delete(List.of(fileOf(current))))
                                .write(table, null))
                .shownIf(table -> table.getExtractions().size() > 1);
        form.choice(
                "Format",
                SWT.READ_ONLY,
                _ -> FileFormat.VALUES.stream().map(FileFields::titleOf).toList(),
                table -> titleOf(fileOf(table).getFormat()),
                form.edit(
                        "Change Format",
                        (edits, table, title) -> FileFormat.VALUES.stream()
                                .filter(format -> titleOf(format).equals(title))
                                .forEach(format -> setFormat(edits, table, format))));
    }

    private static String titleOf(FileFormat format) {
        return switch (format) {
            case CSV -> "CSV or TSV";
            case FIXED -> "Fixed width";
            case JSON -> "JSON or JSON Lines";
            case XLSX -> "Workbook (xlsx)";
            case PARQUET -> "Parquet";
            case AVRO -> "Avro";
            case ORC -> "ORC";
            case SEQUENCE -> "Hadoop sequence file";
            case RCFILE -> "Hive RC file";
        };
    }

    /** Options that the new format does not take go with the old one, and columns get or lose their widths. */
    private void setFormat(SchemaEdits edits, Table table, FileFormat format) {
        FileExtraction file = fileOf(table);
        edits.set(file, Clause.FORMAT, format.getLiteral());
        setOptions(
                edits,
                table,
                file.getOptions().stream()
                        .filter(option -> FormatOptions.takes(format, option.getKind())
                                && !(FormatOptions.isBinary(file) && option.getKind() == OptionKind.ENCODING))
                        .toList());
        if (FormatOptions.filesOf(table).stream()
                .anyMatch(other -> other != file && other.getFormat() == FileFormat.FIXED)) {
            return;
        }
        for (Column column : Schemas.storedColumnsOf(table)) {
            List<ReadOption> options = new ArrayList<>(column.getOptions());
            options.removeIf(option -> option.getKind() == OptionKind.POSITION || option.getKind() == OptionKind.WIDTH);
            if (format == FileFormat.FIXED) {
                options.add(Elements.number(OptionKind.WIDTH, USUAL_WIDTH));
            }
            edits.setOptions(column, options);
        }
    }

    private void setOptions(SchemaEdits edits, Table table, List<ReadOption> options) {
        edits.setOptions(fileOf(table), options);
    }

    private void addOptions() {
        var options = new OptionFields<>(form, table -> fileOf(table).getOptions(), this::setOptions);
        Map<OptionKind, Form<Table>.Field> fields = new EnumMap<>(OptionKind.class);
        fields.put(OptionKind.SHEET, options.text("Sheet", "The first", OptionKind.SHEET));
        fields.put(OptionKind.RECORDS, options.text("Rows under key", "Such as data/items", OptionKind.RECORDS));
        fields.put(OptionKind.DELIMITER, options.text("Delimiter", ", (or \\t for a tab)", OptionKind.DELIMITER));
        fields.put(OptionKind.QUOTE, options.text("Quote", "\" (or '' for none)", OptionKind.QUOTE));
        fields.put(OptionKind.ENCODING, options.text("Encoding", "utf-8", OptionKind.ENCODING));
        fields.put(OptionKind.SKIP, options.number("Lines to skip", "0", OptionKind.SKIP));
        fields.put(
                OptionKind.TOTALS,
                options.text("Rows of totals", "Their first cell, such as Total", OptionKind.TOTALS));
        fields.put(OptionKind.FOOTER, options.text("Notes below", "Their first cell", OptionKind.FOOTER));
        fields.put(OptionKind.NO_HEADER, options.check("No header row", OptionKind.NO_HEADER));
        fields.put(OptionKind.TRIM, options.check("Trim spaces", OptionKind.TRIM));
        fields.put(OptionKind.NULL, options.words("Null words", "Such as NA, n/a", OptionKind.NULL));
        fields.put(OptionKind.DECIMAL, options.text("Decimal mark", ".", OptionKind.DECIMAL));
        fields.put(OptionKind.THOUSANDS, options.text("Thousands mark", "None", OptionKind.THOUSANDS));
        fields.put(OptionKind.DATE, options.text("Dates", "yyyy-MM-dd", OptionKind.DATE));
        fields.put(OptionKind.TIME, options.text("Times", "HH:mm:ss", OptionKind.TIME));
        fields.put(OptionKind.TIMESTAMP, options.text("Timestamps", "yyyy-MM-dd HH:mm:ss", OptionKind.TIMESTAMP));
        fields.forEach((kind, field) -> field.shownIf(table ->
                options.has(table, kind) || FormatOptions.takes(fileOf(table).getFormat(), kind)));
    }

    /** The new file starts with the format and options of the one that is shown. */
    private void addFile(Table shown) {
        Browsing.file(session, fileOf(shown).getSource())
                .ifPresent(path -> form.<String>edit("Add File", (edits, table, file) -> {
                            FileExtraction like = fileOf(table);
                            String options = Clause.FILE_OPTIONS.isIn(like)
                                    ? " (" + Clause.FILE_OPTIONS.valueIn(like) + ")"
                                    : "";
                            edits.addClause(
                                    table,
                                    Clause.EXTRACTIONS,
                                    "from " + Clause.SOURCE.valueIn(like) + " " + like.getFormat() + " "
                                            + Language.quoteString(file) + options);
                            chosen = filesOf(table).size();
                        })
                        .write(shown, path));
    }
}
