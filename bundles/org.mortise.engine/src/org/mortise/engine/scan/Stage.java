package org.mortise.engine.scan;

import java.util.function.Consumer;
import org.mortise.engine.vector.ExactVector;
import org.mortise.engine.vector.Kernel;
import org.mortise.engine.vector.Rows;
import org.mortise.model.term.Term;

/** A step of a scan, which drops rows, or splits their groups further, or both. All threads share it. */
sealed interface Stage
        permits Stage.Filter,
                Stage.Between,
                Stage.ByOwnRow,
                Stage.ByDomainRow,
                Stage.ByTable,
                Stage.BySieve,
                Stage.Marking {
    /** Into how many parts it splits each group. */
    int radix();

    /** The step for one thread. */
    Consumer<Selection> start();

    private static int radixOf(int rowCount, boolean withMissing) {
        return withMissing ? rowCount + 1 : Math.max(1, rowCount);
    }

    /** A filter that may leave marks instead of narrowing the rows. */
    sealed interface Marking extends Stage permits Stretches, Among {
        @Override
        default int radix() {
            return 1;
        }
    }

    /** Tests a condition on each row. */
    record Filter(Relation relation, Term condition) implements Stage {
        @Override
        public int radix() {
            return 1;
        }

        @Override
        public Consumer<Selection> start() {
            Kernel kernel = relation.kernel(condition);
            Positions positions = new Positions();
            return selection -> {
                ExactVector holds = (ExactVector) kernel.evaluate(selection.rows());
                selection.keep(positions.ofOnes(holds.values(), holds.size(), selection.positions()));
            };
        }
    }

    /** Keeps the rows whose row in a domain is from the first to the last. */
    record Between(Domain domain, int first, int last) implements Stage {
        @Override
        public int radix() {
            return 1;
        }

        @Override
        public Consumer<Selection> start() {
            Rows domainRows = new Rows();
            Positions positions = new Positions();
            long[] flags = new long[Rows.BATCH];
            return selection -> {
                int count = selection.rows().count();
                flag(domain.follow(selection.rows(), domainRows).numbers(), count, flags);
                selection.keep(positions.ofOnes(flags, count, selection.positions()));
            };
        }

        private void flag(int[] rows, int count, long[] flags) {
            for (int i = 0; i < count; i++) {
                flags[i] = ~(rows[i] - first | last - rows[i]) >>> Integer.SIZE - 1;
            }
        }
    }

    /** Gives each row a group of its own. */
    record ByOwnRow(int rowCount, boolean withMissing) implements Stage {
        @Override
        public int radix() {
            return radixOf(rowCount, withMissing);
        }

        @Override
        public Consumer<Selection> start() {
            return selection -> selection.refine(selection.rows().numbers(), withMissing ? 1 : 0, radix());
        }
    }

    /** Groups rows by their row in a domain, which needs no table. */
    record ByDomainRow(Domain domain, boolean withMissing) implements Stage {
        @Override
        public int radix() {
            return radixOf(domain.relation().rowCount(), withMissing);
        }

        @Override
        public Consumer<Selection> start() {
            Rows domainRows = new Rows();
            return selection -> selection.refine(
                    domain.follow(selection.rows(), domainRows).numbers(), withMissing ? 1 : 0, radix());
        }
    }

    /** Groups rows as a dense sieve with no filters groups their parents. */
    record BySieve(Domain domain, Sieve sieve) implements Stage {
        @Override
        public int radix() {
            return sieve.codeCount();
        }

        @Override
        public Consumer<Selection> start() {
            Rows parents = new Rows();
            Grouper grouper = new Grouper(sieve, false);
            int radix = radix();
            return selection -> selection.refine(
                    grouper.select(domain.follow(selection.rows(), parents)).codes(), 0, radix);
        }
    }

    /** Filters and groups by one look-up for each row. */
    record ByTable(Domain domain, CodeTable table) implements Stage {
        @Override
        public int radix() {
            return table.radix();
        }

        @Override
        public Consumer<Selection> start() {
            Rows domainRows = new Rows();
            return selection -> table.apply(domain.follow(selection.rows(), domainRows), selection);
        }
    }
}
