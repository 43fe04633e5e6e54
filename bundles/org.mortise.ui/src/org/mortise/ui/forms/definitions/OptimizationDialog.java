package org.mortise.ui.forms.definitions;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.mortise.dsl.edit.Clause;
import org.mortise.dsl.edit.SchemaEdits;
import org.mortise.model.Schemas;
import org.mortise.model.schema.Analysis;
import org.mortise.model.schema.Table;
import org.mortise.service.SchemaDescription.LoadedData;
import org.mortise.ui.forms.parts.EditDialog;
import org.mortise.ui.forms.parts.Editing;
import org.mortise.ui.look.Icons;
import org.mortise.ui.look.Parts;
import org.mortise.ui.look.RowList;
import org.mortise.ui.look.Wording;
import org.mortise.ui.session.ProjectModel;
import org.mortise.ui.session.SchemaSession;

/** Chooses the tables that the engine holds. The others are read from staging when a query needs them. */
public final class OptimizationDialog extends EditDialog {
    private static final int WIDTH = 560;
    private static final int HEIGHT = 280;

    private final List<Table> tables;
    private final Set<Table> optimized = new HashSet<>();
    private RowList<Table> list;

    private OptimizationDialog(SchemaSession session) {
        super(session, "Performance Optimization", "Save", WIDTH);
        tables = Schemas.tablesOf(session.schema().stream().toList())
                .filter(table -> !(table instanceof Analysis))
                .toList();
        tables.stream().filter(table -> !table.isNotOptimized()).forEach(optimized::add);
    }

    public static void openFor(SchemaSession session) {
        new OptimizationDialog(session).open();
    }

    @Override
    protected void fill(Composite area) {
        explain(
                area,
                "Ticked tables are optimized for queries. The others load faster and take less room, but"
                        + " are read from staging when a query needs them. An analysis is always optimized.");
        Composite frame = Parts.row(area, 1);
        GridDataFactory.fillDefaults().grab(true, true).applyTo(frame);
        list = new RowList<Table>(frame, "optimized tables", SWT.CHECK | SWT.BORDER)
                .text("Table", 1, Table::getName)
                .withIcon(table -> Optional.of(Icons.of(table)))
                .number("Rows", 12, table -> figure(table, data -> Wording.number(data.rows())))
                .number(
                        "Size",
                        10,
                        table -> figure(
                                table,
                                data -> data.shownBytes().map(Wording::size).orElse("")))
                .withTicks(optimized::contains, (table, on) -> tick(List.of(table), on));
        GridDataFactory.fillDefaults().grab(true, true).hint(1, HEIGHT).applyTo(list.control());
        list.show(tables);
        Composite buttons = Parts.row(area, 2);
        button(buttons, "Select &All", () -> tick(tables, true));
        button(buttons, "Select &None", () -> tick(tables, false));
    }

    private String figure(Table table, Function<LoadedData, String> text) {
        return session().project().figures().of(table).map(text).orElse("");
    }

    private void tick(List<Table> some, boolean on) {
        some.forEach(on ? optimized::add : optimized::remove);
        list.show(tables);
    }

    @Override
    protected void change(SchemaEdits edits, ProjectModel model) {
        tables.stream()
                .filter(table -> table.isNotOptimized() == optimized.contains(table))
                .forEach(table ->
                        edits.setFlag(Editing.require(model, table), Clause.NOT_OPTIMIZED, !optimized.contains(table)));
    }
}
