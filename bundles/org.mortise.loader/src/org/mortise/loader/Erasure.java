package org.mortise.loader;

import java.time.Instant;
import java.util.BitSet;
import java.util.List;
import java.util.function.Function;
import org.mortise.engine.Crew;
import org.mortise.engine.column.Catalog;
import org.mortise.engine.derive.Retention;
import org.mortise.engine.index.KeyColumns;
import org.mortise.engine.index.KeyFinder;
import org.mortise.model.MortiseException;
import org.mortise.model.NeedsLoadException;
import org.mortise.model.plan.Definitions;
import org.mortise.model.plan.ExclusionRule;
import org.mortise.model.schema.Column;
import org.mortise.model.schema.Table;

/**
 * The stored rows of a table that a purge deletes.
 *
 * @param expired those for which {@code retain} is false
 * @param excluded those that an {@code exclude} lists, expired or not
 */
public record Erasure(int rows, BitSet expired, BitSet excluded) {

    /** @param staged gives the table's rows before its load filter */
    public static Erasure of(Table table, Catalog staged, Catalog lists, Instant now, Crew crew) {
        return new Erasure(
                staged.rowCount(table),
                Definitions.retainOf(table, now)
                        .map(retain -> Retention.expired(staged, table, retain, crew))
                        .orElseGet(BitSet::new),
                excluded(table, columns -> KeyColumns.of(staged, table, columns), lists, crew));
    }

    /** @param rows gives some columns of the rows in question */
    static BitSet excluded(Table table, Function<List<Column>, KeyColumns> rows, Catalog lists, Crew crew) {
        BitSet excluded = new BitSet();
        for (ExclusionRule rule : ExclusionRule.of(table)) {
            KeyColumns values = rows.apply(rule.values());
            if (values.rows() == 0) {
                break;
            }
            new KeyFinder(listOf(rule, lists), values.types()).find(values, crew, (row, _) -> {
                synchronized (excluded) {
                    excluded.set(row);
                }
            });
        }
        return excluded;
    }

    private static KeyColumns listOf(ExclusionRule rule, Catalog lists) {
        try {
            return KeyColumns.of(lists, rule.list(), rule.listed());
        } catch (NeedsLoadException missing) {
            throw new MortiseException("exclude needs its list, but " + missing.getMessage(), missing);
        }
    }

    public BitSet deleted() {
        BitSet deleted = (BitSet) expired.clone();
        deleted.or(excluded);
        return deleted;
    }
}
