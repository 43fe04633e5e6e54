package org.mortise.ui.forms.tables;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.swt.widgets.Widget;
import org.mortise.dsl.Language;
import org.mortise.dsl.SchemaText;
import org.mortise.model.DataType;
import org.mortise.model.NeedsLoadException;
import org.mortise.model.Schemas;
import org.mortise.model.schema.Column;
import org.mortise.model.schema.Table;
import org.mortise.service.Call;
import org.mortise.service.SchemaDescription.LoadedData;
import org.mortise.service.inspect.ColumnProfile;
import org.mortise.service.inspect.TableName;
import org.mortise.ui.session.Background;
import org.mortise.ui.session.SchemaSession;

/** The profiles of a table's loaded columns. They are worked out anew only when they could differ. */
final class Profiles {
    private final SchemaSession session;
    private final Background worker;
    private final Runnable onChange;
    private Basis basis;
    private Map<String, ColumnProfile> byColumn = Map.of();
    private String note = "";

    /** All that the profiles depend on. */
    private record Basis(TableName table, Optional<LoadedData> data, String reading, Set<ColumnBasis> columns) {}

    private record ColumnBasis(String name, DataType type, String sourceName, List<String> options) {}

    Profiles(Widget owner, SchemaSession session, Runnable onChange) {
        this.session = session;
        this.onChange = onChange;
        worker = new Background(owner, "Profiling columns");
    }

    Optional<ColumnProfile> of(Column column) {
        return Optional.ofNullable(byColumn.get(column.getName()));
    }

    /** Why profiles are missing, if any are. */
    String note() {
        return note;
    }

    void follow(Table table) {
        var name = new TableName(Schemas.schemaOf(table).getName(), table.getName());
        var next = new Basis(
                name,
                session.project().figures().of(table),
                table.eContents().stream()
                        .filter(part -> !(part instanceof Column))
                        .map(Language::textOf)
                        .collect(Collectors.joining(" ")),
                table.getColumns().stream().map(Profiles::basisOf).collect(Collectors.toSet()));
        if (next.equals(basis)) {
            return;
        }
        basis = next;
        byColumn = Map.of();
        note = "Profiling…";
        List<SchemaText> draft = session.project().model().orElseThrow().texts();
        List<String> columns = table.getColumns().stream().map(Column::getName).toList();
        worker.run(
                call -> columns.stream()
                        .flatMap(column -> profile(call, draft, name, column))
                        .toList(),
                found -> finish(
                        found,
                        found.size() == columns.size()
                                ? ""
                                : found.isEmpty()
                                        ? "Load the table to see profiles"
                                        : "Load the table to profile changed columns"),
                failure -> finish(List.of(), failure));
    }

    private static ColumnBasis basisOf(Column column) {
        List<String> options =
                column.getOptions().stream().map(Language::textOf).toList();
        return new ColumnBasis(
                column.getName(),
                DataType.of(column),
                Schemas.isFormula(column) ? Language.textOf(column.getFormula()) : Schemas.sourceNameOf(column),
                options);
    }

    /** Columns are asked for one by one, so that a changed one does not hide the others. */
    private Stream<ColumnProfile> profile(Call call, List<SchemaText> draft, TableName table, String column) {
        try {
            return session.project().service().profile(call, draft, table, List.of(column)).stream();
        } catch (NeedsLoadException _) {
            return Stream.empty();
        }
    }

    private void finish(List<ColumnProfile> found, String remark) {
        byColumn = found.stream()
                .collect(Collectors.toMap(ColumnProfile::column, profile -> profile, (first, _) -> first));
        note = remark;
        onChange.run();
    }
}
