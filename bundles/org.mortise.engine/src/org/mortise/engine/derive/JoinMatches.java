package org.mortise.engine.derive;

import java.lang.foreign.Arena;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.mortise.engine.Crew;
import org.mortise.engine.column.Catalog;
import org.mortise.engine.index.Candidates;
import org.mortise.engine.index.ConditionalJoin;
import org.mortise.engine.index.JoinIndex;
import org.mortise.engine.index.KeyColumns;
import org.mortise.engine.vector.Kernel;
import org.mortise.engine.vector.Sorter;
import org.mortise.engine.vector.Vector;
import org.mortise.model.DataType;
import org.mortise.model.path.JoinPath;
import org.mortise.model.plan.JoinCondition;
import org.mortise.model.plan.JoinCondition.Comparison;
import org.mortise.model.plan.QueryPlan.SortKey;
import org.mortise.model.schema.DataObject;
import org.mortise.model.schema.Join;
import org.mortise.model.term.Operation;
import org.mortise.model.term.Term;
import org.mortise.staging.Artefact;

/** The index of a join. */
public record JoinMatches(Inputs inputs, Join join, JoinCondition condition) implements Computation {
    /** Closing a shared arena waits for every thread, which takes longer than a join of this many rows. */
    private static final int FEW_ROWS = 1 << 14;

    @Override
    public String recipe() {
        StringBuilder recipe = new StringBuilder(condition.comparisons().stream()
                .map(pair -> inputs.idOf(pair.child()) + " " + pair.operation() + " " + inputs.idOf(pair.parent()))
                .sorted()
                .collect(Collectors.joining(" and ", "join ", "")));
        condition.parentFilters().forEach(filter -> recipe.append(" where ").append(Recipes.of(filter, inputs)));
        condition.pick().ifPresent(pick -> {
            recipe.append(pick.last() ? " last" : " first");
            pick.by().forEach(column -> recipe.append(' ').append(inputs.idOf(column)));
        });
        return recipe.toString();
    }

    @Override
    public List<DataType> types() {
        return List.of(DataType.INT);
    }

    @Override
    public Artefact run(String id, ColumnSink sink, Crew crew) {
        if (Math.max(inputs.rowCount(join.getChild()), inputs.rowCount(join.getParent())) <= FEW_ROWS) {
            return run(id, sink, crew, Arena.ofAuto());
        }
        try (Arena arena = Arena.ofShared()) {
            return run(id, sink, crew, arena);
        }
    }

    private Artefact run(String id, ColumnSink sink, Crew crew, Arena arena) {
        JoinIndex index = build(inputs, join, condition, crew, arena);
        Parts.copy(index.parents(), sink, crew);
        return Artefact.of(id, recipe(), (int) index.parents().size()).with(index.figures());
    }

    /** Computes an index that lives in the arena, which threads must be able to share. */
    public static JoinIndex build(Catalog catalog, Join join, JoinCondition condition, Crew crew, Arena arena) {
        return build(catalog, catalog, join, condition, crew, arena);
    }

    static JoinIndex build(
            Catalog children, Catalog parents, Join join, JoinCondition condition, Crew crew, Arena arena) {
        List<Comparison> pairs = condition.comparisons();
        KeyColumns child = KeyColumns.of(
                children, join.getChild(), pairs.stream().map(Comparison::child).toList());
        KeyColumns parent = KeyColumns.of(
                parents,
                join.getParent(),
                pairs.stream().map(Comparison::parent).toList());
        if (condition.isPlain()) {
            return JoinIndex.build(child, parent, crew, arena);
        }
        List<Operation> operations = pairs.stream().map(Comparison::operation).toList();
        return new ConditionalJoin(child, operations, parent, candidates(parents, join.getParent(), condition, crew))
                .build(crew, arena);
    }

    private static Candidates candidates(Catalog catalog, DataObject parent, JoinCondition condition, Crew crew) {
        RowTerms terms = new RowTerms(catalog, parent, crew);
        int[] rows =
                crew.map(Parts.of(terms.rowCount()), part -> terms.matching(condition.parentFilters(), part)).stream()
                        .flatMapToInt(IntStream::of)
                        .toArray();
        return condition
                .pick()
                .map(pick -> new Candidates(ranked(catalog, parent, rows, pick), true))
                .orElseGet(() -> new Candidates(rows, false));
    }

    /** A null loses either way, and the order of the rows settles ties. */
    private static int[] ranked(Catalog catalog, DataObject parent, int[] rows, JoinCondition.Choice pick) {
        List<SortKey> order = pick.by().stream()
                .map(column -> new SortKey(new Term.Field(JoinPath.at(parent), column), pick.last(), false))
                .toList();
        List<Vector> values = pick.by().stream()
                .map(column -> Kernel.gather(catalog.column(parent, column).reader(), DataType.of(column), rows))
                .toList();
        int[] ties = pick.last() ? IntStream.of(rows).map(row -> -row).toArray() : rows;
        return IntStream.of(new Sorter(order, values, ties).sort(rows.length))
                .map(place -> rows[place])
                .toArray();
    }
}
