package org.mortise.engine.derive;

import java.lang.foreign.Arena;
import java.util.List;
import java.util.stream.Collectors;
import org.mortise.engine.Crew;
import org.mortise.engine.column.Catalog;
import org.mortise.engine.index.JoinIndex;
import org.mortise.engine.index.KeyColumns;
import org.mortise.model.DataType;
import org.mortise.model.MortiseException;
import org.mortise.model.plan.JoinCondition;
import org.mortise.model.plan.JoinCondition.Comparison;
import org.mortise.model.schema.Join;
import org.mortise.staging.Artefact;

/** The index of a join. */
public record JoinMatches(Inputs inputs, Join join, JoinCondition condition) implements Computation {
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
        try (Arena arena = Arena.ofShared()) {
            JoinIndex index = build(inputs, join, condition, crew, arena);
            Parts.copy(index.parents(), sink, crew);
            return Artefact.of(id, recipe(), (int) index.parents().size()).with(index.figures());
        }
    }

    /** Computes an index that lives in the arena, which threads must be able to share. */
    public static JoinIndex build(Catalog catalog, Join join, JoinCondition condition, Crew crew, Arena arena) {
        List<Comparison> pairs = condition.comparisons();
        KeyColumns child = KeyColumns.of(
                catalog, join.getChild(), pairs.stream().map(Comparison::child).toList());
        KeyColumns parent = KeyColumns.of(
                catalog,
                join.getParent(),
                pairs.stream().map(Comparison::parent).toList());
        if (condition.isPlain()) {
            return JoinIndex.build(child, parent, crew, arena);
        }
        throw new MortiseException("only joins on equal columns have an index so far");
    }
}
