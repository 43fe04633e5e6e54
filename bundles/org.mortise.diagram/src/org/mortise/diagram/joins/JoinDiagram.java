package org.mortise.diagram.joins;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.mortise.diagram.graph.Card;
import org.mortise.diagram.graph.Graph;
import org.mortise.diagram.graph.Link;
import org.mortise.diagram.graph.Part;
import org.mortise.diagram.graph.Part.CardId;
import org.mortise.diagram.graph.Part.LinkId;
import org.mortise.diagram.graph.Part.RowId;
import org.mortise.diagram.graph.Row;
import org.mortise.model.Schemas;
import org.mortise.model.depend.SqlReads;
import org.mortise.model.path.JoinGraph;
import org.mortise.model.schema.Alias;
import org.mortise.model.schema.Column;
import org.mortise.model.schema.DataObject;
import org.mortise.model.schema.Join;
import org.mortise.model.schema.Named;
import org.mortise.model.schema.Schema;

/**
 * A schema as a graph of cards and links, and the way between those and the model's elements. Objects of other schemas
 * appear if they are linked with this one's. Whatever is incomplete in the model is left out.
 */
public final class JoinDiagram {
    /** No join can have this name, since it is blank. */
    private static final String FLOW = " ";

    private final List<Schema> project;
    private final Schema schema;
    private final Figures figures;
    private final Map<CardId, DataObject> objects = new LinkedHashMap<>();
    private final Map<LinkId, Join> joins = new LinkedHashMap<>();
    private final Set<LinkId> inherited = new HashSet<>();
    private final Set<LinkId> flows = new LinkedHashSet<>();
    private final Graph graph;

    /** @param suggested joins to offer; those whose child columns are joined already, or are gone, are dropped */
    public JoinDiagram(
            List<Schema> project, Schema schema, Figures figures, Collection<LinkId> suggested, SqlReads sql) {
        this.project = project;
        this.schema = schema;
        this.figures = figures;
        schema.getObjects().stream().filter(object -> object.getName() != null).forEach(this::include);
        project.stream()
                .flatMap(any -> any.getJoins().stream())
                .filter(JoinDiagram::isComplete)
                .filter(join -> isOwn(join.getChild()) || isOwn(join.getParent()))
                .forEach(join -> include(join.getChild(), join));
        includeInheritedJoins();
        includeFlows(new Origins(project, sql));
        graph = new Graph(cards(), links(suggested));
    }

    private static boolean isComplete(Join join) {
        return isComplete(join.getChild(), join.getChildColumns())
                && isComplete(join.getParent(), join.getParentColumns());
    }

    private static boolean isComplete(DataObject object, List<Column> columns) {
        return object != null
                && Schemas.findTableOf(object)
                        .filter(table -> columns.stream()
                                .allMatch(column -> column.eContainer() == table && Cards.isComplete(column)))
                        .isPresent();
    }

    private void includeInheritedJoins() {
        List<DataObject> aliases =
                schema.getObjects().stream().filter(Alias.class::isInstance).toList();
        JoinGraph paths = new JoinGraph(aliases.isEmpty() ? List.of() : project);
        for (DataObject alias : aliases) {
            paths.joinsFrom(alias).stream()
                    .filter(join -> join.getChild() != alias && isComplete(join))
                    .forEach(join -> include(alias, join));
        }
    }

    private void includeFlows(Origins origins) {
        project.stream().flatMap(any -> any.getObjects().stream()).forEach(made -> {
            for (DataObject origin : origins.of(made)) {
                if (isOwn(made) || isOwn(origin)) {
                    include(made);
                    include(origin);
                    flows.add(
                            new LinkId(idOf(origin).rows(List.of()), idOf(made).rows(List.of()), FLOW));
                }
            }
        });
    }

    private void include(DataObject object) {
        objects.putIfAbsent(idOf(object), object);
    }

    /** @param child the join's own, or an alias that inherits it */
    private void include(DataObject child, Join join) {
        include(child);
        include(join.getParent());
        LinkId id = idOf(child, join);
        if (joins.putIfAbsent(id, join) == null && child != join.getChild()) {
            inherited.add(id);
        }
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
            Card.Tone tone = isOwn(object) ? Cards.toneOf(object, fact) : Card.Tone.MUTED;
            List<Row> rows = Cards.rowsOf(id, object, references);
            String caption = Cards.captionOf(
                    object,
                    Schemas.findTableOf(object)
                            .map(table -> figures.sizeOf(fullIdOf(table)))
                            .orElse(Figures.NOT_LOADED));
            cards.add(new Card(id, titleOf(object), caption, tone, rows, Cards.traitsOf(object, rows)));
        });
        return cards;
    }

    private List<Link> links(Collection<LinkId> suggested) {
        List<Link> links = new ArrayList<>();
        Set<RowId> joined = new HashSet<>();
        joins.forEach((id, join) -> {
            links.add(linkOf(id, join));
            joined.addAll(id.from());
        });
        flows.forEach(id -> links.add(new Link(id, Link.Style.FLOW, false, "", "")));
        suggested.stream()
                .distinct()
                .filter(id -> !joined.containsAll(id.from()))
                .filter(id -> Stream.concat(id.from().stream(), id.to().stream())
                        .allMatch(row -> column(row).isPresent()))
                .forEach(id -> links.add(new Link(id, Link.Style.SUGGESTED, false, "+ Add join", "+ Join")));
        return links;
    }

    private Link linkOf(LinkId id, Join join) {
        if (inherited.contains(id)) {
            return new Link(id, Link.Style.INHERITED, false, "inherited", "inherited");
        }
        Figures.Misses misses = missesOf(join).orElse(new Figures.Misses(0, 0));
        long count = misses.ambiguous() > 0 ? misses.ambiguous() : misses.unmatched();
        if (count > 0) {
            String label = Counts.brief(count) + (misses.ambiguous() > 0 ? " ambiguous" : " unmatched");
            return new Link(id, Link.Style.WARNING, join.isPreferred(), label, "! " + Counts.brief(count));
        }
        String kind = Compared.by(join).range()
                ? "range"
                : join.getPick() != null ? "pick" : join.getCondition() != null ? "on" : "";
        String label = join.getName() == null ? kind : join.getName();
        return new Link(id, Link.Style.PLAIN, join.isPreferred(), label, label);
    }

    /** Empty where the join's tables are not loaded. */
    public Optional<Figures.Misses> missesOf(Join join) {
        String name = Figures.nameOf(
                join.getCondition() != null || join.getPick() != null, Optional.ofNullable(join.getName()));
        return Optional.ofNullable(figures.misses()
                .get(new LinkId(
                        fullIdOf(join.getChild()).rows(namesOf(join.getChildColumns())),
                        fullIdOf(join.getParent()).rows(namesOf(join.getParentColumns())),
                        name)));
    }

    /** Whether a security filter keeps either end from the user. */
    public boolean isWithheld(Join join) {
        return figures.withheld().contains(fullIdOf(join.getChild()))
                || figures.withheld().contains(fullIdOf(join.getParent()));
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
        return idOf(join.getChild(), join);
    }

    /** A join with a condition may compare the very columns that another lists. It then runs between the headers. */
    LinkId idOf(DataObject child, Join join) {
        Compared columns = Compared.by(join);
        String name = join.getName() == null ? "" : join.getName();
        LinkId id = new LinkId(
                idOf(child).rows(namesOf(columns.childColumns())),
                idOf(join.getParent()).rows(namesOf(columns.parentColumns())),
                name);
        Join holder = joins.getOrDefault(id, join);
        return holder == join
                ? id
                : new LinkId(id.fromCard().rows(List.of()), id.toCard().rows(List.of()), name);
    }

    public boolean isInherited(LinkId link) {
        return inherited.contains(link);
    }

    /** Whether the link says that one object is made from another, and so is no join. */
    public boolean isFlow(LinkId link) {
        return flows.contains(link);
    }

    private static List<String> namesOf(List<Column> columns) {
        return columns.stream().map(Column::getName).toList();
    }

    public Optional<DataObject> object(CardId id) {
        return Optional.ofNullable(objects.get(id));
    }

    public Optional<Column> column(RowId id) {
        return object(id.card()).stream()
                .flatMap(object -> Schemas.columnsOf(object).stream())
                .filter(column -> Cards.isComplete(column)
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
            case LinkId id -> isFlow(id) ? object(id.toCard()) : join(id);
        };
    }
}
