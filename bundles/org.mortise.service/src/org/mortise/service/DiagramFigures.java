package org.mortise.service;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.mortise.diagram.graph.Part.CardId;
import org.mortise.diagram.graph.Part.LinkId;
import org.mortise.diagram.graph.Part.RowId;
import org.mortise.diagram.joins.Figures;

/** Picks from descriptions what a diagram shows of the data. */
public final class DiagramFigures {
    private DiagramFigures() {}

    public static Figures of(List<SchemaDescription> schemas) {
        Map<CardId, Long> rows = new HashMap<>();
        Set<CardId> withheld = new HashSet<>();
        Map<LinkId, Figures.Misses> misses = new HashMap<>();
        for (SchemaDescription schema : schemas) {
            for (SchemaDescription.ObjectDescription object : schema.objects()) {
                CardId card = new CardId(schema.name(), object.name());
                object.data().ifPresent(data -> rows.put(card, data.rows()));
                if (object.withheld()) {
                    withheld.add(card);
                }
            }
            schema.joins()
                    .forEach(join -> join.matches()
                            .ifPresent(matches -> misses.put(
                                    new LinkId(
                                            rowsOf(join.child()),
                                            rowsOf(join.parent()),
                                            Figures.nameOf(join.condition().isPresent(), join.name())),
                                    new Figures.Misses(matches.unmatched(), matches.ambiguous()))));
        }
        return new Figures(rows, withheld, misses);
    }

    private static List<RowId> rowsOf(JoinDescription.End end) {
        return new CardId(end.schema(), end.object()).rows(end.columns());
    }
}
