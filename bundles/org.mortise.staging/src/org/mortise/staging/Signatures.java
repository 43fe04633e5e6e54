package org.mortise.staging;

import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.resource.Resource;
import org.mortise.model.Schemas;
import org.mortise.model.path.JoinGraph;
import org.mortise.model.path.JoinPath;
import org.mortise.model.plan.Definitions;
import org.mortise.model.plan.Input;
import org.mortise.model.plan.JoinCondition;
import org.mortise.model.plan.QueryPlan;
import org.mortise.model.plan.QueryPlanner;
import org.mortise.model.plan.Scan;
import org.mortise.model.schema.Analysis;
import org.mortise.model.schema.Column;
import org.mortise.model.schema.DataObject;
import org.mortise.model.schema.DerivedTable;
import org.mortise.model.schema.Join;
import org.mortise.model.schema.Schema;
import org.mortise.model.schema.SqlObject;
import org.mortise.model.schema.Table;
import org.mortise.model.schema.View;
import org.mortise.model.term.Scalar;
import org.mortise.model.term.Term;

/**
 * The digest of one derived table's definition, with the definitions of all that it reads. Spelling, and the names of
 * columns, aliases and joins, play no part in that of an analysis. Tables count by the names that the caller gives.
 */
final class Signatures {
    /** Any instant would do that a user is unlikely to write. */
    private static final Instant CLOCK = Instant.parse("1601-02-03T04:05:06.789Z");

    private final JoinGraph graph;
    private final Function<Table, TableData.Name> names;
    private final Map<EObject, String> known = new HashMap<>();

    Signatures(JoinGraph graph, Function<Table, TableData.Name> names) {
        this.graph = graph;
        this.names = names;
    }

    /** The joins of the whole project that an object was parsed with. */
    static JoinGraph graphAround(DataObject object) {
        return new JoinGraph(schemasAround(object));
    }

    private static List<Schema> schemasAround(DataObject object) {
        Resource file = object.eResource();
        return file == null || file.getResourceSet() == null
                ? List.of(Schemas.schemaOf(object))
                : file.getResourceSet().getResources().stream()
                        .flatMap(resource -> resource.getContents().stream())
                        .filter(Schema.class::isInstance)
                        .map(Schema.class::cast)
                        .toList();
    }

    /** Empty for a table with no load filter. */
    static String filterOf(Table table) {
        if (table.getLoadFilter() == null) {
            return "";
        }
        Signatures signatures = new Signatures(new JoinGraph(List.of()), TableData.Name::of);
        signatures.known.put(table, "");
        return signatures.term(Definitions.loadFilterOf(table, CLOCK).orElseThrow());
    }

    String of(DerivedTable table) {
        known.putIfAbsent(table, "");
        return table instanceof Analysis analysis
                ? plan(new QueryPlanner(graph).plan(analysis.getQuery(), _ -> "", CLOCK))
                : sql((SqlObject) table);
    }

    private String sql(SqlObject object) {
        SqlMentions mentions = new SqlMentions(object.getSql());
        Stream<String> inputs = graph.objects().stream()
                .filter(input -> input != object && mentions.namesTable(input))
                .sorted((one, other) -> TableData.Name.of(one)
                        .toString()
                        .compareToIgnoreCase(TableData.Name.of(other).toString()))
                .map(input -> Digests.of(
                        lower(input.getName()),
                        rows(input),
                        Digests.of(mentions.columnsOf(input).stream()
                                .map(column -> Digests.of(lower(column.getName()), values(column)))
                                .sorted())));
        Stream<String> views = schemasAround(object).stream()
                .flatMap(schema -> schema.getViews().stream())
                .filter(mentions::namesTable)
                .map(this::shown)
                .sorted();
        return Digests.of(Digests.ofSql(object.getSql()), Digests.of(Stream.concat(inputs, views)));
    }

    /** SQL reads a view's columns by their names. */
    private String shown(View view) {
        return once(view, () -> {
            QueryPlan plan = new QueryPlanner(graph).plan(view.getQuery(), _ -> "", CLOCK);
            return Digests.of(
                    lower(view.getName()),
                    plan(plan),
                    Digests.of(plan.columns().stream().map(column -> lower(column.name()))));
        });
    }

    private String plan(QueryPlan plan) {
        String input = switch (plan.input()) {
            case Input.SingleRow _ -> "";
            case Input.Listing(var base) -> rows(base);
            case Input.Groups(var keys, var scans, var totals, var universe) ->
                Digests.of(terms(keys), scans(scans), scans(totals), scans(universe));
        };
        return Digests.of(
                input,
                terms(plan.filters()),
                Digests.of(plan.columns().stream().map(column -> term(column.term()))),
                Digests.of(plan.order().stream().map(key -> term(key.term()) + key.descending() + key.nullsFirst())),
                plan.offset() + "," + plan.limit());
    }

    private String scans(List<Scan> scans) {
        return Digests.of(scans.stream()
                .map(scan -> Digests.of(
                        path(scan.toGrain()),
                        terms(scan.filters()),
                        Digests.of(scan.groups().stream().map(group -> term(group.slot()) + term(group.term()))),
                        Digests.of(scan.measures().stream()
                                .map(measure -> term(measure.slot()) + term(measure.aggregate()))))));
    }

    private String terms(List<? extends Term> terms) {
        return Digests.of(terms.stream().map(this::term));
    }

    private String term(Term term) {
        String head = switch (term) {
            case Term.Constant(var _, var value) -> constant(value);
            case Term.Call call -> call.operation().name();
            case Term.Aggregate aggregate -> aggregate.function().name() + aggregate.distinct();
            case Term.Slot slot -> "slot " + slot.index();
            case Term.Field(var path, var column) -> "field " + path(path) + values(column);
            case Term.RowNumber(var path) -> "row " + path(path);
            case Term.HasChildren(var path, var fromChild) -> "children " + path(path) + path(fromChild);
            case Term.Reference _, Term.Labelled _, Term.Exists _, Term.Total _ ->
                throw new IllegalArgumentException("the term is not planned");
        };
        return Digests.of(head, term.type().toString(), terms(term.operands()));
    }

    private static String constant(Scalar value) {
        return switch (value) {
            case Scalar.Null _ -> "null";
            case Scalar.Exact(var unscaled) -> "exact " + unscaled;
            case Scalar.Real(var real) -> "real " + Double.toHexString(real);
            case Scalar.Text(var text) -> "text " + text;
        };
    }

    private String path(JoinPath path) {
        return rows(path.root()) + Digests.of(path.joins().stream().map(this::matches));
    }

    private String matches(Join join) {
        return once(join, () -> {
            JoinCondition condition = JoinCondition.of(join);
            return Digests.of(
                    rows(join.getParent()),
                    Digests.of(condition.comparisons().stream()
                            .map(pair -> values(pair.child()) + pair.operation().name() + values(pair.parent()))
                            .sorted()),
                    terms(condition.parentFilters()),
                    condition
                            .pick()
                            .map(pick ->
                                    pick.last() + Digests.of(pick.by().stream().map(this::values)))
                            .orElse(""));
        });
    }

    private String rows(DataObject object) {
        Table table = Schemas.tableOf(object);
        return once(
                table,
                () -> Digests.of(
                        lower(names.apply(table).toString()),
                        table.isManaged() ? "" : Origin.of(table, this::of).digest(),
                        Definitions.loadFilterOf(table, CLOCK).map(this::term).orElse("")));
    }

    private String values(Column column) {
        return once(
                column,
                () -> Schemas.isFormula(column)
                        ? term(new Definitions(graph).formulaOf(column, CLOCK))
                                + (column.isEncrypted() ? " encrypted" : "")
                        : ColumnOrigin.of(column).digest());
    }

    /** An element that is met while its own digest is being made counts as nothing, which ends any circle. */
    private String once(EObject element, Supplier<String> digest) {
        if (known.putIfAbsent(element, "") == null) {
            known.put(element, digest.get());
        }
        return known.get(element);
    }

    private static String lower(String name) {
        return name.toLowerCase(Locale.ROOT);
    }
}
