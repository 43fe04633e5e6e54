package org.mortise.model.plan;

import java.util.List;
import java.util.stream.Stream;
import org.mortise.model.path.JoinPath;
import org.mortise.model.schema.DataObject;
import org.mortise.model.term.Term;

/**
 * One pass over a base table, from which all its terms are routed.
 *
 * @param toGrain leads from the base to the table whose rows are aggregated, each once per group
 */
public record Scan(JoinPath toGrain, List<Term> filters, List<Group> groups, List<Measure> measures) {
    /** @param implied whether the other groups decide its value, as a key does that of its label */
    public record Group(Term.Slot slot, Term term, boolean implied) {}

    public record Measure(Term.Slot slot, Term.Aggregate aggregate) {}

    public DataObject base() {
        return toGrain.root();
    }

    public List<Term> groupTerms() {
        return groups.stream().map(Group::term).toList();
    }

    /** Those that it takes to tell the groups apart. */
    public List<Term> decidingTerms() {
        return groups.stream()
                .filter(group -> !group.implied())
                .map(Group::term)
                .toList();
    }

    /** Whether a row of the grain can fall in several groups. */
    public boolean overlaps() {
        return groupTerms().stream()
                .flatMap(term -> term.parts(Term.Routed.class))
                .anyMatch(part -> !part.path().startsWith(toGrain));
    }

    Stream<Term> terms() {
        return Stream.of(
                        groupTerms().stream(),
                        filters.stream(),
                        measures.stream().map(Measure::aggregate))
                .flatMap(terms -> terms);
    }
}
