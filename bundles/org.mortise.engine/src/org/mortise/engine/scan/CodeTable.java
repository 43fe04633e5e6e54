package org.mortise.engine.scan;

import java.util.Arrays;
import java.util.List;
import org.mortise.engine.MemoryBudget;
import org.mortise.engine.Workers;
import org.mortise.engine.vector.Rows;
import org.mortise.model.term.Term;

/**
 * What some filters and groups make of each row of a domain: 0 where a filter drops the row, and otherwise its group's
 * code plus one. The missing row comes first. Few codes are held as bytes, so that more of the table stays in cache.
 */
final class CodeTable {
    private static final int BYTE_MASK = 0xFF;
    /** Below this many codes, unused ones cost less than closing the gaps between them. */
    private static final int FEW_CODES = 1 << 12;

    private final byte[] bytes;
    private final int[] ints;
    private final boolean drops;
    private int radix;

    private CodeTable(int rowCount, boolean small, boolean drops) {
        MemoryBudget.claim((long) rowCount * (small ? 1 : Integer.BYTES));
        bytes = small ? new byte[rowCount + 1] : null;
        ints = small ? null : new int[rowCount + 1];
        this.drops = drops;
    }

    /** Only the entries of these rows, and perhaps of the missing row, will be asked for. */
    static CodeTable compute(
            Execution execution,
            Relation domain,
            RowSet rows,
            boolean withMissing,
            List<Term> filters,
            List<Term> groups) {
        Feed feed = withMissing ? Feed.ALL_AND_MISSING : Feed.ALL;
        Sieve sieve = Sieve.of(execution, domain, rows, filters, groups, feed);
        boolean hashes = !sieve.isDenseWithin(4L * domain.rowCount() + FEW_CODES);
        CodeTable table =
                new CodeTable(domain.rowCount(), !hashes && sieve.codeCount() <= BYTE_MASK, !filters.isEmpty());
        // Numbers from a hash table mean something only within one thread.
        Filler filler = execution
                .forEachBatch(
                        sieve.rows(), hashes ? 1 : Workers.CORES, () -> table.new Filler(new Grouper(sieve, hashes)))
                .getFirst();
        // The sieve may have narrowed its rows in place of a filter, which the missing row has yet to pass.
        if (withMissing && Sieve.countPassing(domain, new Rows().setMissing(), filters) > 0) {
            filler.accept(new Rows().setMissing(), 0);
        }
        table.radix = Math.max(1, filler.grouper.groupCount());
        if (!hashes && table.radix > FEW_CODES) {
            if (groups.stream().anyMatch(domain::isIdentifiedBy)) {
                table.numberKeptRows(sieve.rows());
            } else if (table.drops || rows.size() < domain.rowCount() || groups.size() > 1) {
                table.closeGaps(execution, sieve.rows());
            }
        }
        return table;
    }

    int radix() {
        return radix;
    }

    /** The stage that applies this table. Where it only keeps a few stretches of values, comparing is faster. */
    Stage stage(Domain domain) {
        Stage lookUp = new Stage.ByTable(domain, this);
        if (domain instanceof Domain.Parent || radix > 1 || bytes == null || bytes[0] != 0) {
            return lookUp;
        }
        int[] kept = new int[2 * Stretches.MOST];
        int count = 0;
        for (int first = endOfRun(1, 0); first < bytes.length; first = endOfRun(kept[count - 1] + 2, 0)) {
            if (count == kept.length) {
                return lookUp;
            }
            kept[count++] = first - 1;
            kept[count++] = endOfRun(first, 1) - 2;
        }
        Stage rowByRow = count == 2 ? new Stage.Between(domain, kept[0], kept[1]) : lookUp;
        return Stretches.of(domain, Arrays.copyOf(kept, count), rowByRow).orElse(rowByRow);
    }

    private int endOfRun(int from, int entry) {
        int end = from;
        while (end < bytes.length && bytes[end] == entry) {
            end++;
        }
        return end;
    }

    /** @param rows those that were looked at; only their entries and the missing row's may be in use */
    private void numberKeptRows(RowSet rows) {
        Rows batch = new Rows();
        int used = number(batch.setMissing().numbers(), 1, 0, ints);
        for (int position = 0; position < rows.size(); position += batch.count()) {
            used = number(rows.batch(position, batch).numbers(), batch.count(), used, ints);
        }
        radix = Math.max(1, used);
    }

    private static int number(int[] rows, int count, int usedBefore, int[] entries) {
        int used = usedBefore;
        for (int i = 0; i < count; i++) {
            int kept = -entries[rows[i] + 1] >> Integer.SIZE - 1;
            used -= kept;
            entries[rows[i] + 1] = used & kept;
        }
        return used;
    }

    private void closeGaps(Execution execution, RowSet rows) {
        MemoryBudget.claim((long) Integer.BYTES * radix);
        int[] renumbered = new int[radix + 1];
        execution.forEachBatch(rows, () -> (batch, _) -> markUsed(batch.numbers(), batch.count(), ints, renumbered));
        renumbered[ints[0]] = 1;
        renumbered[0] = 0;
        int used = 0;
        for (int entry = 1; entry < renumbered.length; entry++) {
            used += renumbered[entry];
            renumbered[entry] *= used;
        }
        if (used < radix) {
            execution.forEachBatch(
                    rows, () -> (batch, _) -> renumber(batch.numbers(), batch.count(), ints, renumbered));
            ints[0] = renumbered[ints[0]];
        }
        MemoryBudget.release((long) Integer.BYTES * radix);
        radix = Math.max(1, used);
    }

    private static void markUsed(int[] rows, int count, int[] entries, int[] used) {
        for (int i = 0; i < count; i++) {
            // Dropped rows would have all cores write to one place.
            if (entries[rows[i] + 1] != 0) {
                used[entries[rows[i] + 1]] = 1;
            }
        }
    }

    private static void renumber(int[] rows, int count, int[] entries, int[] renumbered) {
        for (int i = 0; i < count; i++) {
            entries[rows[i] + 1] = renumbered[entries[rows[i] + 1]];
        }
    }

    /** Applies the entries of these domain rows, one for each selected row. It overwrites the domain rows. */
    void apply(Rows domainRows, Selection selection) {
        int[] found = domainRows.buffer();
        int count = domainRows.count();
        if (drops && radix == 1 && bytes != null) {
            selection.keep(positionsKept(bytes, found, count, selection.positions()));
            return;
        }
        if (bytes != null) {
            lookUp(bytes, found, count);
        } else {
            lookUp(ints, found, count);
        }
        if (drops) {
            selection.keep(squeeze(found, count, selection.positions()));
        }
        selection.refine(found, -1, radix);
    }

    private static int positionsKept(byte[] flags, int[] rows, int count, int[] positions) {
        int kept = 0;
        for (int i = 0; i < count; i++) {
            positions[kept] = i;
            kept += flags[rows[i] + 1];
        }
        return kept;
    }

    private static void lookUp(byte[] entries, int[] rows, int count) {
        for (int i = 0; i < count; i++) {
            rows[i] = entries[rows[i] + 1] & BYTE_MASK;
        }
    }

    private static void lookUp(int[] entries, int[] rows, int count) {
        for (int i = 0; i < count; i++) {
            rows[i] = entries[rows[i] + 1];
        }
    }

    /** Moves the entries that are not zero to the front, and notes where they were. */
    private static int squeeze(int[] entries, int count, int[] positions) {
        int kept = 0;
        for (int i = 0; i < count; i++) {
            positions[kept] = i;
            kept += -entries[i] >>> Integer.SIZE - 1;
        }
        for (int i = 0; i < kept; i++) {
            entries[i] = entries[positions[i]];
        }
        return kept;
    }

    private final class Filler implements BatchSink {
        private final Grouper grouper;

        Filler(Grouper grouper) {
            this.grouper = grouper;
        }

        @Override
        public void accept(Rows batch, int position) {
            Selection selection = grouper.select(batch);
            int[] rows = selection.rows().numbers();
            int[] codes = selection.codes();
            int count = selection.rows().count();
            if (bytes != null) {
                for (int i = 0; i < count; i++) {
                    bytes[rows[i] + 1] = (byte) (codes[i] + 1);
                }
            } else {
                for (int i = 0; i < count; i++) {
                    ints[rows[i] + 1] = codes[i] + 1;
                }
            }
        }
    }
}
