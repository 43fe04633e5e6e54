package org.mortise.diagram.joins;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.mortise.diagram.graph.Card;
import org.mortise.diagram.graph.Graph;
import org.mortise.diagram.graph.Link;
import org.mortise.diagram.graph.Part;
import org.mortise.diagram.graph.Part.CardId;
import org.mortise.diagram.graph.Part.LinkId;
import org.mortise.diagram.graph.Part.RowId;
import org.mortise.diagram.graph.Row;
import org.mortise.diagram.graph.Traits;
import org.mortise.model.DataType;
import org.mortise.model.Schemas;
import org.mortise.model.schema.Column;
import org.mortise.model.schema.DataObject;
import org.mortise.model.schema.FileExtraction;
import org.mortise.model.schema.Join;
import org.mortise.model.schema.Named;
import org.mortise.model.schema.Schema;

/**
 * A schema as a graph of cards and links, and the way between those and the model's elements. Tables of other schemas
 * appear if they are joined with this one's. Whatever is incomplete in the model is left out.
 */
public final class JoinDiagram {
    private final List<Schema> project;
    private final Schema schema;
    private final Figures figures;
    private final Map<CardId, DataObject> objects = new LinkedHashMap<>();
    private final Map<LinkId, Join> joins = new LinkedHashMap<>();
    private final Graph graph;

    /** @param suggested joins to offer; those whose child columns are joined already, or are gone, are dropped */
    public JoinDiagram(List<Schema> project, Schema schema, Figures figures, Collection<LinkId> suggested) {
        this.project = project;
        this.schema = schema;
        this.figures = figures;
        schema.getObjects().stream().filter(object -> object.getName() != null).forEach(this::include);
        project.stream()
                .flatMap(any -> any.getJoins().stream())
                .filter(JoinDiagram::isComplete)
                .filter(join -> isOwn(join.getChild()) || isOwn(join.getParent()))
                .forEach(this::include);
        graph = new Graph(cards(), links(suggested));
    }

    private static boolean isComplete(Join join) {
        return isComplete(join.getChild(), join.getChildColumns())
                && isComplete(join.getParent(), join.getParentColumns());
    }

    private static boolean isComplete(DataObject object, List<Column> columns) {
        return object != null
                && !columns.isEmpty()
                && columns.stream().allMatch(column -> column.eContainer() == object && isComplete(column));
    }

    private static boolean isComplete(Column column) {
        return column.getName() != null && column.getType() != null;
    }

    private void include(DataObject object) {
        objects.putIfAbsent(idOf(object), object);
    }

    private void include(Join join) {
        include(join.getChild());
        include(join.getParent());
        joins.putIfAbsent(idOf(join), join);
    }

    private List<Card> cards() {
        Set<RowId> references = new HashSet<>();
        Set<CardId> children = new HashSet<>();
        Set<CardId> parents = new HashSet<>();
        for (LinkId link : joins.keySet()) {
            references.addAll(link.from());
            if (!link.fromCard().equals(link.toCard())) {
                children.add(link.fromCard());
                parents.add(link.toCard());
            }
        }
        List<Card> cards = new ArrayList<>();
        objects.forEach((id, object) -> {
            boolean fact = children.contains(id) && !parents.contains(id);
            Card.Tone tone = !isOwn(object) ? Card.Tone.MUTED : fact ? Card.Tone.PRIMARY : Card.Tone.SECONDARY;
            List<Row> rows = rowsOf(id, object, references);
            String caption = Optional.ofNullable(figures.rows().get(fullIdOf(object)))
                    .map(Counts::rows)
                    .orElse("not loaded");
            cards.add(new Card(id, titleOf(object), caption, tone, rows, traitsOf(object, rows)));
        });
        return cards;
    }

    private static List<Row> rowsOf(CardId card, DataObject object, Set<RowId> references) {
        Map<RowId, Row> rows = new LinkedHashMap<>();
        object.getColumns().stream().filter(JoinDiagram::isComplete).forEach(column -> {
            RowId id = card.row(column.getName());
            Row.Mark other = column.isMeasure() ? Row.Mark.MEASURE : Row.Mark.NONE;
            Row.Mark mark = column.isKey() ? Row.Mark.KEY : references.contains(id) ? Row.Mark.REFERENCE : other;
            rows.putIfAbsent(
                    id, new Row(id, column.getName(), DataType.of(column).toString(), mark));
        });
        return List.copyOf(rows.values());
    }

    /** Layout files store these hashes, so how they are made must not change. */
    private static Traits traitsOf(DataObject object, List<Row> rows) {
        int names = rows.stream().mapToInt(row -> row.id().name().hashCode()).sum();
        return Schemas.fileExtractionOf(object).orElse(null) instanceof FileExtraction csv
                ? new Traits(
                        String.valueOf(csv.getPath()).toLowerCase(Locale.ROOT).hashCode(), names)
                : new Traits(names, names);
    }

    private List<Link> links(Collection<LinkId> suggested) {
        List<Link> links = new ArrayList<>();
        Set<RowId> joined = new HashSet<>();
        joins.forEach((id, join) -> {
            links.add(linkOf(id, join));
            joined.addAll(id.from());
        });
        suggested.stream()
                .distinct()
                .filter(id -> !joined.containsAll(id.from()))
                .filter(id -> Stream.concat(id.from().stream(), id.to().stream())
                        .allMatch(row -> column(row).isPresent()))
                .forEach(id -> links.add(new Link(id, Link.Style.SUGGESTED, false, "+ Add join", "+ Join")));
        return links;
    }

    private Link linkOf(LinkId id, Join join) {
        Figures.Misses misses = missesOf(join).orElse(new Figures.Misses(0, 0));
        long count = misses.ambiguous() > 0 ? misses.ambiguous() : misses.unmatched();
        if (count > 0) {
            String label = Counts.brief(count) + (misses.ambiguous() > 0 ? " ambiguous" : " unmatched");
            return new Link(id, Link.Style.WARNING, join.isPreferred(), label, "! " + Counts.brief(count));
        }
        String name = join.getName() == null ? "" : join.getName();
        return new Link(id, Link.Style.PLAIN, join.isPreferred(), name, name);
    }

    /** Empty where the join's tables are not loaded. */
    public Optional<Figures.Misses> missesOf(Join join) {
        return Optional.ofNullable(figures.misses().get(linkId(join, JoinDiagram::fullIdOf, "")));
    }

    public Graph graph() {
        return graph;
    }

    public List<Schema> project() {
        return project;
    }

    public Schema schema() {
        return schema;
    }

    public boolean isOwn(DataObject object) {
        return object.eContainer() == schema;
    }

    public String titleOf(DataObject object) {
        return (isOwn(object) ? "" : Schemas.schemaOf(object).getName() + ".") + object.getName();
    }

    public CardId idOf(DataObject object) {
        return isOwn(object) ? CardId.of(object.getName()) : fullIdOf(object);
    }

    /** The id that a table has here, by the names of its schema and itself. */
    public CardId idOf(String schemaName, String objectName) {
        return new CardId(schemaName.equalsIgnoreCase(schema.getName()) ? "" : schemaName, objectName);
    }

    private static CardId fullIdOf(DataObject object) {
        return new CardId(String.valueOf(Schemas.schemaOf(object).getName()), object.getName());
    }

    public RowId idOf(Column column) {
        return idOf((DataObject) column.eContainer()).row(column.getName());
    }

    public LinkId idOf(Join join) {
        return linkId(join, this::idOf, join.getName() == null ? "" : join.getName());
    }

    private static LinkId linkId(Join join, Function<DataObject, CardId> cards, String name) {
        return new LinkId(
                cards.apply(join.getChild()).rows(namesOf(join.getChildColumns())),
                cards.apply(join.getParent()).rows(namesOf(join.getParentColumns())),
                name);
    }

    private static List<String> namesOf(List<Column> columns) {
        return columns.stream().map(Column::getName).toList();
    }

    public Optional<DataObject> object(CardId id) {
        return Optional.ofNullable(objects.get(id));
    }

    public Optional<Column> column(RowId id) {
        return object(id.card()).stream()
                .flatMap(object -> object.getColumns().stream())
                .filter(column -> isComplete(column)
                        && column.getName().toLowerCase(Locale.ROOT).equals(id.name()))
                .findFirst();
    }

    /** Empty also for a join that is only suggested. */
    public Optional<Join> join(LinkId id) {
        return Optional.ofNullable(joins.get(id));
    }

    public Optional<? extends Named> elementOf(Part part) {
        return switch (part) {
            case CardId id -> object(id);
            case RowId id -> column(id);
            case LinkId id -> join(id);
        };
    }
}
