package org.mortise.ui.forms.tables;

import java.util.List;
import java.util.Optional;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.mortise.dsl.SchemaText;
import org.mortise.dsl.edit.SchemaEdits;
import org.mortise.model.Schemas;
import org.mortise.model.schema.FileExtraction;
import org.mortise.model.schema.OptionKind;
import org.mortise.model.schema.SchemaFactory;
import org.mortise.model.schema.Source;
import org.mortise.model.schema.Table;
import org.mortise.service.inspect.Preview;
import org.mortise.service.inspect.TableName;
import org.mortise.service.rows.HeldRows;
import org.mortise.ui.forms.parts.Command;
import org.mortise.ui.forms.parts.Form;
import org.mortise.ui.forms.parts.Parts;
import org.mortise.ui.forms.parts.Tools;
import org.mortise.ui.grid.ResultGrid;
import org.mortise.ui.look.Banner;
import org.mortise.ui.look.Banner.Tone;
import org.mortise.ui.look.Icons;
import org.mortise.ui.look.Wording;
import org.mortise.ui.session.Background;
import org.mortise.ui.session.ElementId;
import org.mortise.ui.session.SchemaSession;

/** How a table is read, beside the first rows as they come out. */
final class SourceTab implements TableTab {
    private static final int PREVIEW_ROWS = 200;

    private final SchemaSession session;
    private final SashForm control;
    private final Form<Table> form;
    private final Banner problem;
    private final Label note;
    private final ResultGrid grid;
    private final Background reader;
    private Table previewed;

    private record Rows(HeldRows rows, Optional<String> problem) {}

    SourceTab(Composite parent, SchemaSession session) {
        this.session = session;
        control = Parts.split(parent);
        form = new Form<>(control, session);
        addFileFields();
        addOptionFields();
        form.fields().forEach(field -> field.shownIf(table -> !DatabaseFields.fits(table)));
        new DatabaseFields(form, session);
        Composite right = Parts.column(control);
        Composite row = Parts.row(right, 2);
        note = Parts.fillCell(Parts.note(row));
        new Tools(row, List.of(Command.of("Read Again", Icons.REFRESH, this::read))).refresh();
        problem = new Banner(right);
        Parts.rule(right);
        grid = new ResultGrid(right);
        GridDataFactory.fillDefaults().grab(true, true).applyTo(grid.control());
        control.setWeights(32, 68);
        reader = new Background(control, "Reading a preview");
    }

    private void addFileFields() {
        form.choice(
                "Source",
                SWT.READ_ONLY,
                table -> Schemas.schemaOf(table).getSources().stream()
                        .map(Source::getName)
                        .toList(),
                table -> table.getExtractions().getFirst().getSource().getName(),
                form.edit(
                        "Change Source",
                        (edits, table, name) -> Schemas.schemaOf(table).getSources().stream()
                                .filter(source -> source.getName().equals(name))
                                .forEach(source -> edits.setSource(table, source))));
        Form.Writer<Table, String> setFile = form.edit("Change File", SchemaEdits::setFile);
        form.text("File", "orders.csv, or orders/*.csv", table -> csvOf(table).getPath(), setFile);
        form.link(
                "Choose a file…",
                table -> Browsing.file(
                                session, table.getExtractions().getFirst().getSource())
                        .ifPresent(file -> setFile.write(table, file)));
    }

    private void addOptionFields() {
        var options = new OptionFields<>(form, table -> csvOf(table).getOptions(), SchemaEdits::setOptions);
        options.text("Delimiter", ", (or \\t for a tab)", OptionKind.DELIMITER);
        options.text("Quote", "\" (or '' for none)", OptionKind.QUOTE);
        options.text("Encoding", "utf-8", OptionKind.ENCODING);
        options.skip("Lines to skip");
        options.text("Rows of totals", "Their first cell, such as Total", OptionKind.TOTALS);
        options.check("No header row", OptionKind.NO_HEADER);
        options.check("Trim spaces", OptionKind.TRIM);
        options.words("Null words", "Such as NA, n/a", OptionKind.NULL);
        options.text("Decimal mark", ".", OptionKind.DECIMAL);
        options.text("Thousands mark", "None", OptionKind.THOUSANDS);
        options.text("Dates", "yyyy-MM-dd", OptionKind.DATE);
        options.text("Times", "HH:mm:ss", OptionKind.TIME);
        options.text("Timestamps", "yyyy-MM-dd HH:mm:ss", OptionKind.TIMESTAMP);
    }

    private static FileExtraction csvOf(Table table) {
        return Schemas.fileExtractionOf(table).orElseGet(SchemaFactory.eINSTANCE::createFileExtraction);
    }

    @Override
    public String title() {
        return "Source and Preview";
    }

    @Override
    public boolean fits(Table table) {
        return !table.getExtractions().isEmpty() && table.getExtractions().getFirst() instanceof FileExtraction;
    }

    @Override
    public Control control() {
        return control;
    }

    @Override
    public void show(Table table) {
        form.show(Optional.of(table));
        if (table != previewed) {
            if (previewed != null && !ElementId.of(table).equals(ElementId.of(previewed))) {
                grid.show(HeldRows.NONE);
                problem.hide();
            }
            previewed = table;
            read();
        }
    }

    private void read() {
        List<SchemaText> draft = session.project().model().orElseThrow().texts();
        var name = new TableName(Schemas.schemaOf(previewed).getName(), previewed.getName());
        Parts.setText(note, "Reading…");
        reader.run(
                call -> {
                    Preview preview = session.project().service().preview(call, draft, name, PREVIEW_ROWS);
                    return new Rows(preview.rows(), preview.problem());
                },
                this::showRows,
                failure -> showRows(new Rows(HeldRows.NONE, Optional.of(failure))));
    }

    private void showRows(Rows read) {
        int count = read.rows().size();
        grid.show(read.rows());
        Parts.setText(
                note,
                count == 0
                        ? "No rows"
                        : (count == PREVIEW_ROWS ? "The first " : "") + Wording.count(count, "row")
                                + ", as a load would read the source now");
        read.problem().ifPresentOrElse(sentence -> problem.show(Tone.ERROR, Wording.sentence(sentence)), problem::hide);
    }

    @Override
    public void commit() {
        form.commit();
    }
}
