package org.mortise.diagram.graph;

import java.util.List;
import java.util.Locale;

/** Something in a diagram that can be pointed at. It is known by names, in lower case, so it outlives its model. */
public sealed interface Part {
    /** @param schema empty for the diagram's own schema, which can so be renamed freely */
    record CardId(String schema, String name) implements Part, Comparable<CardId> {
        public CardId {
            schema = schema.toLowerCase(Locale.ROOT);
            name = name.toLowerCase(Locale.ROOT);
        }

        public static CardId of(String name) {
            return new CardId("", name);
        }

        public RowId row(String rowName) {
            return new RowId(this, rowName);
        }

        /** With no names, the header: a link that ends at no row ends there. */
        public List<RowId> rows(List<String> rowNames) {
            return rowNames.isEmpty()
                    ? List.of(row(""))
                    : rowNames.stream().map(this::row).toList();
        }

        @Override
        public int compareTo(CardId other) {
            return schema.equals(other.schema) ? name.compareTo(other.name) : schema.compareTo(other.schema);
        }
    }

    record RowId(CardId card, String name) implements Part {
        public RowId {
            name = name.toLowerCase(Locale.ROOT);
        }

        public boolean isHeader() {
            return name.isEmpty();
        }
    }

    /**
     * @param from rows of one card; for a join, the child's columns
     * @param name tells links between the same rows apart, and is mostly empty
     */
    record LinkId(List<RowId> from, List<RowId> to, String name) implements Part {
        public LinkId {
            from = List.copyOf(from);
            to = List.copyOf(to);
            name = name.toLowerCase(Locale.ROOT);
        }

        public CardId fromCard() {
            return from.getFirst().card();
        }

        /** Whether the link ends at a card or row. */
        public boolean touches(Part part) {
            return fromCard().equals(part) || toCard().equals(part) || from.contains(part) || to.contains(part);
        }

        public CardId toCard() {
            return to.getFirst().card();
        }
    }
}
