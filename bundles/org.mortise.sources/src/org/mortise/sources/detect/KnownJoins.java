package org.mortise.sources.detect;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.mortise.model.schema.Column;
import org.mortise.model.schema.Join;
import org.mortise.model.schema.Schema;

/** Tells the joins that would add something to a schema from those that it has in some form. */
final class KnownJoins {
    private final List<Join> joins;

    KnownJoins(Schema schema) {
        joins = schema.getJoins();
    }

    boolean lacks(Candidate candidate) {
        List<Column> child =
                candidate.child().stream().map(ColumnDraft::element).toList();
        List<Column> parent =
                candidate.parent().stream().map(ColumnDraft::element).toList();
        return joins.stream().noneMatch(known -> covers(known, child, parent))
                && !leadsTo(child, parent, new HashSet<>());
    }

    /** Columns that already lead somewhere get no second parent, and no join is offered the other way round. */
    private static boolean covers(Join known, List<Column> child, List<Column> parent) {
        Set<Column> knownChild = Set.copyOf(known.getChildColumns());
        return knownChild.equals(Set.copyOf(child))
                || known.getParent() == parent.getFirst().eContainer() && knownChild.containsAll(child)
                || knownChild.equals(Set.copyOf(parent))
                        && Set.copyOf(child).equals(Set.copyOf(known.getParentColumns()));
    }

    /** Whether a chain of joins already equates these columns, so that a short cut would only add a second path. */
    private boolean leadsTo(List<Column> from, List<Column> to, Set<Join> followed) {
        return from.equals(to)
                || joins.stream()
                        .filter(join -> join.getChildColumns().containsAll(from)
                                && join.getChildColumns().size()
                                        == join.getParentColumns().size())
                        .filter(followed::add)
                        .anyMatch(join -> leadsTo(
                                from.stream()
                                        .map(column -> join.getParentColumns()
                                                .get(join.getChildColumns().indexOf(column)))
                                        .toList(),
                                to,
                                followed));
    }
}
