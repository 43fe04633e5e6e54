package org.mortise.diagram.graph;

import java.util.List;
import org.mortise.diagram.graph.Part.RowId;

/** A card's size and the rows that it shows. A collapsed card shows its keys and linked rows, and counts the rest. */
public record Shape(Card card, boolean collapsed, List<Row> rows, double width) {
    public static final double HEADER = 44;
    public static final double ROW = 20;
    public static final double PADDING = 10;
    public static final double NAME_INDENT = 28;
    public static final double NAME_GAP = 12;

    private static final double RIM = 3;
    private static final double MIN_WIDTH = 180;
    private static final double MAX_WIDTH = 420;

    public static Shape of(Graph graph, Card card, boolean collapsed) {
        List<Row> rows = collapsed
                ? card.rows().stream()
                        .filter(row -> row.mark() == Row.Mark.KEY || graph.isLinked(row.id()))
                        .toList()
                : card.rows();
        // The caption has no say, and nor has collapsing: neither should shift the lines at a card's side.
        double width = Math.max(MIN_WIDTH, Lettering.TITLE.widthOf(card.title()) + 2 * PADDING + symbolRoom(card));
        for (Row row : card.rows()) {
            double texts = letteringOf(row).widthOf(row.name()) + Lettering.DETAIL.widthOf(row.detail());
            width = Math.max(width, NAME_INDENT + texts + NAME_GAP + PADDING);
        }
        return new Shape(card, collapsed, rows, Math.min(MAX_WIDTH, Math.ceil(width / 10) * 10));
    }

    /** What the symbol of a card's kind takes of the title's line. A plain table has none. */
    public static double symbolRoom(Card card) {
        return card.tone().compareTo(Card.Tone.MANAGED) >= 0 && card.tone().compareTo(Card.Tone.MATERIALIZED) <= 0
                ? ROW
                : 0;
    }

    public static Lettering letteringOf(Row row) {
        return row.mark() == Row.Mark.KEY ? Lettering.KEY : Lettering.NAME;
    }

    public int hiddenRows() {
        return card.rows().size() - rows.size();
    }

    public double height() {
        return topOf(rows.size() + (hiddenRows() > 0 || rows.isEmpty() ? 1 : 0)) + RIM;
    }

    /** How far below the card's top a line begins. */
    public double topOf(int line) {
        return HEADER + RIM + line * ROW;
    }

    /** The line at a distance from the card's top, which may be before the first or after the last. */
    public int lineAt(double depth) {
        return (int) Math.floor((depth - topOf(0)) / ROW);
    }

    /** The line of a row; for a hidden one, the line that counts them. */
    public int lineOf(RowId row) {
        int line = 0;
        while (line < rows.size() && !rows.get(line).id().name().equals(row.name())) {
            line++;
        }
        return line;
    }

    public double middleOf(RowId row) {
        return row.isHeader() ? HEADER / 2 : topOf(lineOf(row)) + ROW / 2;
    }
}
