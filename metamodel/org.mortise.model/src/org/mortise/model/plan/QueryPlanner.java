package org.mortise.model.plan;

import java.time.Instant;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.mortise.model.path.Destination;
import org.mortise.model.path.JoinGraph;
import org.mortise.model.schema.Expression;
import org.mortise.model.schema.Query;
import org.mortise.model.schema.Schema;
import org.mortise.model.term.Term;

/** Turns a query that names no joins into a plan that names them all. It needs no data, and is thread-safe. */
public final class QueryPlanner {
    private final JoinGraph graph;

    public QueryPlanner(List<Schema> schemas) {
        this(new JoinGraph(schemas));
    }

    public QueryPlanner(JoinGraph graph) {
        this.graph = graph;
    }

    /**
     * Plans a linked query.
     *
     * @param textOf an expression as it was written, which names a result column that has no other name
     * @throws org.mortise.model.ModelException if the query has no one right answer
     */
    public QueryPlan plan(Query query, Function<Expression, String> textOf) {
        return plan(query, textOf, Instant.now());
    }

    /** @param now the instant that the clock shows */
    public QueryPlan plan(Query query, Function<Expression, String> textOf, Instant now) {
        CheckedQuery checked = CheckedQuery.of(query, textOf, now);
        Router router = new Router(graph, checked.from(), checked.all().toList());
        Planning planning = new Planning(query, checked, router, new Bases(graph, checked.from()));
        if (checked.results().anyMatch(Clause::aggregates)) {
            return planning.aggregation();
        }
        if (!checked.having().isEmpty()) {
            throw checked.having()
                    .getFirst()
                    .refusal("having tests groups, but this query has no aggregate; use where");
        }
        return planning.listing();
    }

    private record Planning(Query query, CheckedQuery checked, Router router, Bases bases) {
        QueryPlan listing() {
            List<Destination> places = router.destinations(checked.all().toList());
            if (places.isEmpty() && checked.from().isEmpty()) {
                return finish(new Input.SingleRow(), checked.where(), Clause::term);
            }
            Destination base =
                    Destination.of(bases.ofListing(places, checked.items().getFirst()));
            if (!query.isDistinct() || checked.items().stream().allMatch(Clause::isConstant)) {
                return finish(
                        new Input.Listing(base.object()), checked.where(), clause -> router.routeFrom(base, clause));
            }
            Slots slots = new Slots(checked.items());
            Scan scan = Grains.valuesOf(router, base, slots.groups(), checked.where());
            return finish(new Input.Groups(slots.keys(), List.of(scan), List.of(), List.of()), List.of(), slots::read);
        }

        QueryPlan aggregation() {
            Slots slots = new Slots(checked.items());
            checked.results().forEach(slots::read);
            Grains grains = new Grains(router, bases, checked.where());
            List<Scan> scans = grains.scans(slots.aggregates(), slots.groups());
            boolean withEmpty = query.isWithEmptyGroups()
                    || Clause.terms(checked.having()).stream().anyMatch(EmptyGroups::askedBy);
            Input input = new Input.Groups(
                    slots.keys(),
                    scans,
                    grains.scans(slots.totals(), List.of()),
                    withEmpty ? emptyGroups(grains, slots) : List.of());
            // distinct has nothing to do here: rows differ in their group values, which are all in the result.
            return finish(input, checked.having(), slots::read);
        }

        private List<Scan> emptyGroups(Grains grains, Slots slots) {
            List<Destination> places = Stream.concat(slots.aggregates().stream(), slots.totals().stream())
                    .map(aggregate -> grains.grainOf(aggregate.clause(), slots.groups()))
                    .distinct()
                    .toList();
            return new EmptyGroups(bases.graph(), router, places).universe(slots.groups(), checked.where());
        }

        private QueryPlan finish(Input input, List<Clause> filters, Function<Clause, Term> resolve) {
            List<QueryPlan.ResultColumn> columns = IntStream.range(
                            0, checked.items().size())
                    .mapToObj(i -> new QueryPlan.ResultColumn(
                            checked.names().get(i),
                            resolve.apply(checked.items().get(i))))
                    .toList();
            List<QueryPlan.SortKey> order = IntStream.range(0, checked.order().size())
                    .mapToObj(i -> new QueryPlan.SortKey(
                            resolve.apply(checked.order().get(i)),
                            query.getOrderings().get(i).isDescending(),
                            query.getOrderings().get(i).isNullsFirst()))
                    .toList();
            long limit = query.getLimit() == null ? Long.MAX_VALUE : query.getLimit();
            long offset = query.getOffset() == null ? 0 : query.getOffset();
            if (query.isDistinct() && input instanceof Input.Listing) {
                // Only constants are listed, so all rows are alike.
                limit = offset == 0 ? Math.min(limit, 1) : 0;
            }
            return new QueryPlan(input, filters.stream().map(resolve).toList(), columns, order, offset, limit);
        }
    }
}
