package org.mortise.engine.derive;

import java.lang.foreign.Arena;
import java.lang.foreign.ValueLayout;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.mortise.engine.column.Catalog;
import org.mortise.engine.column.PackedInts;
import org.mortise.engine.column.RowChanges;
import org.mortise.engine.column.StoredColumn;
import org.mortise.engine.index.JoinIndex;
import org.mortise.engine.index.KeyColumns;
import org.mortise.engine.index.KeyFinder;
import org.mortise.engine.vector.Rows;
import org.mortise.model.plan.JoinCondition;
import org.mortise.model.plan.JoinCondition.Comparison;
import org.mortise.model.schema.Column;
import org.mortise.model.schema.DataObject;
import org.mortise.model.schema.Join;
import org.mortise.staging.JoinFigures;

/** Finds parents for new and changed children, and for the old ones whose key a new or changed parent has or had. */
record JoinRevision(Update update, Join join, JoinCondition condition) {
    Revision revision(JoinFigures earlier) {
        Update.require(earlier.ambiguous() == 0);
        RowChanges parents = update.changesOf(join.getParent(), update.changed(condition.parentColumns()));
        BitSet affected = update.changed(condition.childColumns());
        if (parents.count() > 0) {
            Update.require(!equalities().isEmpty());
            KeyColumns children = keys(update.now(), join.getChild(), Comparison::child);
            mark(
                    keys(new SomeRows(update.before(), parents.replaced()), join.getParent(), Comparison::parent),
                    children,
                    affected);
            mark(
                    keys(new SomeRows(update.now(), parents.rows()), join.getParent(), Comparison::parent),
                    children,
                    affected);
        }
        RowChanges changes = update.changesOf(join.getChild(), affected);
        Catalog children = new SomeRows(update.now(), changes.rows());
        int[] candidates = candidates(children, parents.rows());
        try (Arena arena = Arena.ofShared()) {
            JoinIndex index = JoinMatches.build(
                    children, new SomeRows(update.now(), candidates), join, condition, update.crew(), arena);
            int[] found = IntStream.range(0, changes.count())
                    .map(row -> (int) index.parents().get(row))
                    .map(place -> place < 0 ? Rows.MISSING : candidates[place])
                    .toArray();
            return new Revision(
                    changes,
                    sink -> Parts.copy(
                            new PackedInts(Arena.ofAuto().allocateFrom(ValueLayout.JAVA_INT, found), Integer.BYTES),
                            sink,
                            update.crew()),
                    Optional.of(figures(earlier, changes.replaced(), index.figures())));
        }
    }

    /** Changed parents are among them, so that a filter that fails on one is noticed. */
    private int[] candidates(Catalog children, int[] changedParents) {
        BitSet candidates = new BitSet();
        IntStream.of(changedParents).forEach(candidates::set);
        if (children.rowCount(join.getChild()) == 0) {
            return changedParents;
        }
        if (equalities().isEmpty()) {
            candidates.set(0, update.now().rowCount(join.getParent()));
        } else {
            mark(
                    keys(children, join.getChild(), Comparison::child),
                    keys(update.now(), join.getParent(), Comparison::parent),
                    candidates);
        }
        return candidates.stream().toArray();
    }

    private void mark(KeyColumns few, KeyColumns many, BitSet marks) {
        new KeyFinder(few, many.types()).find(many, update.crew(), (row, _) -> {
            synchronized (marks) {
                marks.set(row);
            }
        });
    }

    private List<Comparison> equalities() {
        return condition.comparisons().stream().filter(Comparison::isEquality).toList();
    }

    private KeyColumns keys(Catalog catalog, DataObject end, Function<Comparison, Column> side) {
        return KeyColumns.of(catalog, end, equalities().stream().map(side).toList());
    }

    /** The earlier figures, less what the replaced children counted for, plus what the changed ones now do. */
    private JoinFigures figures(JoinFigures earlier, int[] replaced, JoinFigures changed) {
        int[] parents = update.before().parents(join, replaced);
        int[] unmatched = IntStream.range(0, replaced.length)
                .filter(i -> parents[i] < 0)
                .map(i -> replaced[i])
                .toArray();
        List<StoredColumn> keys = condition.childColumns().stream()
                .map(column -> update.before().column(column, unmatched))
                .toList();
        long nullKeys = IntStream.range(0, unmatched.length)
                .filter(row -> keys.stream().anyMatch(column -> column.isNull(row)))
                .count();
        return new JoinFigures(
                earlier.nullKeys() - nullKeys + changed.nullKeys(),
                earlier.orphans() - (unmatched.length - nullKeys) + changed.orphans(),
                changed.ambiguous(),
                changed.examples());
    }
}
