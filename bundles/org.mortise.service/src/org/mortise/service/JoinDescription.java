package org.mortise.service;

import java.util.List;
import java.util.Optional;

/**
 * @param condition absent where the listed columns alone decide
 * @param matches absent where the join has no index, since one of its ends needs a load
 */
public record JoinDescription(
        End child,
        End parent,
        Optional<Condition> condition,
        Optional<String> name,
        boolean preferred,
        Optional<Matches> matches) {

    /** @param columns those that the join lists, which may be none if it has a condition */
    public record End(String schema, String object, List<String> columns) {
        /** {@code orders(customer_id)}. */
        public String text() {
            return columns.isEmpty() ? object : object + "(" + String.join(", ", columns) + ")";
        }
    }

    /**
     * @param text the clauses {@code on} and {@code pick}, as the schema has them
     * @param childColumns all that are compared, each with the parent's column at its position
     */
    public record Condition(String text, List<String> childColumns, List<String> parentColumns) {}

    /**
     * The child rows that do not have exactly one parent.
     *
     * @param nullKeys those with a null in a column of the join
     * @param orphans those whose values no parent has
     * @param ambiguous those that match several parents
     */
    public record Matches(long nullKeys, long orphans, long ambiguous) {
        public long unmatched() {
            return nullKeys + orphans;
        }
    }
}
