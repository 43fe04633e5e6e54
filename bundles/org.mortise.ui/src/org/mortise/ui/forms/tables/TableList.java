package org.mortise.ui.forms.tables;

import java.time.Instant;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.eclipse.swt.widgets.Composite;
import org.mortise.model.Schemas;
import org.mortise.model.schema.Alias;
import org.mortise.model.schema.Column;
import org.mortise.model.schema.DataObject;
import org.mortise.model.schema.Named;
import org.mortise.model.schema.Schema;
import org.mortise.model.schema.Tagged;
import org.mortise.service.SchemaDescription.LoadedData;
import org.mortise.service.impact.Need;
import org.mortise.ui.forms.parts.Command;
import org.mortise.ui.forms.parts.ElementList;
import org.mortise.ui.forms.parts.Heading;
import org.mortise.ui.forms.parts.Search;
import org.mortise.ui.forms.parts.SearchBar;
import org.mortise.ui.forms.parts.Tools;
import org.mortise.ui.forms.parts.Words;
import org.mortise.ui.impact.MarkLook;
import org.mortise.ui.look.Icons;
import org.mortise.ui.look.Kinds;
import org.mortise.ui.look.Palette;
import org.mortise.ui.look.Wording;
import org.mortise.ui.session.ElementId;
import org.mortise.ui.session.PageId;
import org.mortise.ui.session.SchemaSession;

/** The tables of a schema, to search, sort and act on. */
final class TableList {
    private final SchemaSession session;
    private final SearchBar searchBar;
    private final ElementList<Row> list;
    private final Tools tools;
    private List<Row> all = List.of();
    private Search search = new Search(List.of());

    private record Row(
            DataObject table, Optional<LoadedData> data, Optional<MarkLook> mark, TableStatus status, int joins) {
        Icons icon() {
            return mark.filter(look -> look.mark().load() != Need.NONE)
                    .map(MarkLook::icon)
                    .orElse(Icons.of(table));
        }
    }

    TableList(Composite parent, SchemaSession session) {
        this.session = session;
        searchBar = new SearchBar(parent, "Find a table, column or tag", this::filter);
        list = new ElementList<>(parent, "tables", row -> ElementId.of(row.table()), headings());
        list.makeSortable();
        var commands = new TableCommands(
                session, () -> list.selection().stream().map(Row::table).toList());
        List<Command> usual = List.of(
                commands.edit(),
                commands.load(),
                commands.build(),
                commands.fill(),
                commands.stop(),
                commands.explore(),
                commands.duplicate(),
                commands.delete());
        tools = searchBar.attach(list, usual);
        list.setCommands(this::open, commands.delete(), commands.menu());
        list.setToolTips(row -> row.mark().map(look -> String.join("\n", look.sentences())));
        list.onSelection(() -> {
            session.select(list.selectedIds());
            tools.refresh();
        });
        session.onSelection(parent, _ -> followSelection());
    }

    private List<Heading<Row>> headings() {
        return List.of(
                new Heading<Row>("Table", 19, row -> row.table().getName()).withIcon(Row::icon),
                new Heading<Row>(
                                "Columns",
                                9,
                                row -> Wording.number(
                                        Schemas.columnsOf(row.table()).size()))
                        .numeric(row -> Schemas.columnsOf(row.table()).size()),
                new Heading<Row>("Joins", 7, row -> Wording.number(row.joins())).numeric(Row::joins),
                figure("Rows", row -> row.data().map(LoadedData::rows), Wording::number),
                figure(
                        "Size",
                        row -> row.data()
                                .filter(_ -> !(row.table() instanceof Alias))
                                .flatMap(LoadedData::shownBytes),
                        Wording::size),
                new Heading<Row>("Loaded", 22, row -> row.status().text())
                        .withIcon(row -> row.status().icon())
                        .coloured(row -> row.status().colour())
                        .sortedBy(Comparator.comparing(
                                row -> row.data().map(LoadedData::extracted).orElse(Instant.MIN))),
                new Heading<Row>("Tags", 12, row -> Words.join(row.table().getTags())).coloured(_ -> Palette.ACCENT),
                new Heading<Row>("Description", 26, this::noteOn).muted());
    }

    private static Heading<Row> figure(String title, Function<Row, Optional<Long>> value, Function<Long, String> text) {
        return new Heading<Row>(title, 10, row -> value.apply(row).map(text).orElse(""))
                .numeric(row -> value.apply(row).orElse(-1L));
    }

    /** While searching, the columns that were found say why the table is listed. */
    private String noteOn(Row row) {
        List<Column> found = foundColumns(row.table());
        return found.isEmpty()
                ? Objects.requireNonNullElseGet(row.table().getDescription(), () -> Kinds.summaryOf(row.table()))
                : "Has " + Messages.namesOf(found);
    }

    private List<Column> foundColumns(DataObject table) {
        return table.getColumns().stream()
                .filter(column -> search.touches(wordsOf(column)))
                .toList();
    }

    private static <T extends Named & Tagged> Stream<String> wordsOf(T element) {
        return Stream.concat(Stream.of(element.getName()), element.getTags().stream());
    }

    void show(Schema schema, LoadHistory history) {
        Map<DataObject, Integer> joins = new HashMap<>();
        session.project().model().orElseThrow().schemas().stream()
                .flatMap(each -> each.getJoins().stream())
                .flatMap(join -> Stream.of(join.getChild(), join.getParent()).distinct())
                .forEach(table -> joins.merge(table, 1, Integer::sum));
        all = schema.getObjects().stream()
                .map(table -> new Row(
                        table,
                        session.project().figures().of(table),
                        session.project().figures().markOf(table).map(MarkLook::new),
                        TableStatus.of(session.project(), table, history),
                        joins.getOrDefault(table, 0)))
                .toList();
        filter();
    }

    private void filter() {
        search = searchBar.search();
        List<Row> found = search.isEmpty()
                ? all
                : all.stream()
                        .filter(row -> search.matches(Stream.concat(
                                wordsOf(row.table()),
                                row.table().getColumns().stream().flatMap(TableList::wordsOf))))
                        .toList();
        list.show(
                found,
                all.isEmpty()
                        ? "This schema has no tables yet. New > Schema Wizard finds them in a folder of files"
                                + " or a database."
                        : "No table, column or tag has these words.");
        followSelection();
    }

    private void followSelection() {
        list.select(session.selection().stream()
                .map(id -> id instanceof ElementId.OfColumn column
                        ? new ElementId.OfTable(column.schema(), column.table())
                        : id)
                .distinct()
                .toList());
        tools.refresh();
    }

    private void open() {
        list.single().map(Row::table).ifPresent(table -> {
            List<Column> found = foundColumns(table);
            session.reveal(ElementId.of(found.isEmpty() ? table : found.getFirst()), PageId.TABLES);
        });
    }

    void setFocus() {
        list.setFocus();
    }
}
