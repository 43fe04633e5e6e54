package org.mortise.engine.scan;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.mortise.engine.column.Children;
import org.mortise.engine.column.Link;
import org.mortise.engine.vector.Rows;
import org.mortise.model.term.Term;

/**
 * A scan whose filters and groups one parent decides, of a table that is stored in the order of those parents. Each
 * parent then goes through the sieve once, and stands for the run of its children.
 *
 * @param sieve of the parents
 */
public record ParentRuns(Link index, Children children, Sieve sieve) {
    /** With fewer children for each parent, runs save less than they cost. */
    private static final int LEAST_RUN = 2;

    private static final int FEWEST_PARENTS = 32;

    /** Nothing where runs do not apply, or where so few parents pass that reading all children is a waste. */
    public static Optional<ParentRuns> of(Execution execution, Relation base, List<Term> filters, List<Term> groups) {
        List<Optional<Domain>> domains = Stream.concat(filters.stream(), groups.stream())
                .map(base::domainOf)
                .distinct()
                .toList();
        if (execution.mode() == Execution.Mode.LITERAL
                || domains.size() != 1
                || !(domains.getFirst().orElse(null) instanceof Domain.Parent parent)
                || parent.index().missing() > 0
                || base.rowCount() / LEAST_RUN < parent.relation().rowCount()) {
            return Optional.empty();
        }
        List<Term> ownFilters = filters.stream().map(parent::rebase).toList();
        RowSet parents = RowSet.all(parent.relation().rowCount());
        return execution
                .catalog()
                .children(parent.join())
                .filter(Children::areInOrder)
                .filter(children ->
                        ChildRows.cost(children, Sieve.shareThatPasses(parent.relation(), parents, ownFilters)) >= 1)
                .map(children -> new ParentRuns(
                        parent.index(),
                        children,
                        new SieveBuilder(execution, parent.relation(), parents, Feed.ANY_ROWS)
                                .build(
                                        ownFilters,
                                        groups.stream().map(parent::rebase).toList())));
    }

    /** Some runs within one batch of children, each from a position up to another, and with its group. */
    public static final class Runs {
        private final int[] starts = new int[Rows.BATCH];
        private final int[] ends = new int[Rows.BATCH];
        private int[] groups;
        private int count;

        public int count() {
            return count;
        }

        public int[] starts() {
            return starts;
        }

        public int[] ends() {
            return ends;
        }

        public int[] groups() {
            return groups;
        }
    }

    /** Cuts batches into runs, on one thread. */
    public final class Cutter {
        private final Grouper grouper;
        private final Runs runs = new Runs();
        private final Rows parents = new Rows();
        private final int[] bounds = new int[Rows.BATCH];
        /** A little more than a batch of children has on average. */
        private final int parentsAtOnce;

        private Rows batch;
        private int nextChild = -1;
        private int nextParent;

        public Cutter(Grouper grouper) {
            this.grouper = grouper;
            long usual =
                    (long) Rows.BATCH * children.parentCount() / index.numbers().size();
            parentsAtOnce = Math.clamp(usual + usual / 8, FEWEST_PARENTS, Rows.BATCH - 1);
        }

        /** The children are consecutive. */
        public void start(Rows childRows) {
            if (childRows.first() != nextChild) {
                nextParent = (int) index.numbers().get(childRows.first());
            }
            batch = childRows;
            nextChild = batch.first();
        }

        public boolean hasNext() {
            return nextChild < batch.first() + batch.count();
        }

        /** The next runs that pass the filters. A parent with no children gives an empty one. */
        public Runs next() {
            if (nextChild >= children.rowsInRuns()) {
                return strays();
            }
            int firstParent = nextParent;
            int end = Math.min(batch.first() + batch.count(), children.rowsInRuns());
            int count = Math.min(parentsAtOnce, children.parentCount() - firstParent);
            children.starts().read(parents.setRun(firstParent, count + 1), bounds);
            while (count > 1 && bounds[count - 1] >= end) {
                count--;
            }
            nextParent += bounds[count] > end ? count - 1 : count;
            // Only the outer runs can reach beyond the batch.
            bounds[0] = nextChild;
            bounds[count] = Math.min(bounds[count], end);
            nextChild = bounds[count];
            runs.groups = grouper.select(parents.setRun(firstParent, count)).codes();
            runs.count = parents.count();
            if (parents.isRun()) {
                place(bounds, runs.count, batch.first(), runs.starts, runs.ends);
            } else {
                place(bounds, parents.numbers(), firstParent);
            }
            return runs;
        }

        /** The rest of the batch, in which each child is a run of its own. */
        private Runs strays() {
            int offset = nextChild - batch.first();
            int count = batch.count() - offset;
            index.numbers().read(parents.setRun(nextChild, count), bounds);
            System.arraycopy(bounds, 0, parents.buffer(), 0, count);
            runs.groups = grouper.select(parents.setList(count, false)).codes();
            runs.count = parents.count();
            int[] kept = parents.numbers();
            // A parent passes every time or never, so its next mention is the one that was kept.
            for (int i = 0, run = 0; run < runs.count; i++) {
                runs.starts[run] = offset + i;
                runs.ends[run] = offset + i + 1;
                run += bounds[i] == kept[run] ? 1 : 0;
            }
            nextChild += count;
            return runs;
        }

        private static void place(int[] bounds, int count, int firstChild, int[] starts, int[] ends) {
            for (int i = 0; i < count; i++) {
                starts[i] = bounds[i] - firstChild;
            }
            for (int i = 0; i < count; i++) {
                ends[i] = bounds[i + 1] - firstChild;
            }
        }

        private void place(int[] all, int[] kept, int firstParent) {
            int firstChild = batch.first();
            for (int i = 0; i < runs.count; i++) {
                runs.starts[i] = all[kept[i] - firstParent] - firstChild;
                runs.ends[i] = all[kept[i] - firstParent + 1] - firstChild;
            }
        }
    }
}
