package org.mortise.model.plan;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.mortise.model.plan.Grains.Slotted;
import org.mortise.model.term.Term;

/** Numbers the groups, aggregates and totals of a query, each once however often it is written. */
final class Slots {
    private final Map<Term, Term.Slot> slots = new HashMap<>();
    private final List<Slotted> groups = new ArrayList<>();
    private final List<Slotted> aggregates = new ArrayList<>();
    private final List<Slotted> totals = new ArrayList<>();

    /** The items without an aggregate are the groups. */
    Slots(List<Clause> items) {
        items.stream().filter(item -> !item.aggregates() && !item.isConstant()).forEach(item -> {
            // A label is display only, so two things with one name stay apart.
            if (item.term() instanceof Term.Labelled labelled) {
                slotOf(labelled.key(), item.with(labelled.key()), groups);
            }
            slotOf(item.term(), item, groups);
        });
    }

    List<Slotted> groups() {
        return groups;
    }

    List<Term.Slot> keys() {
        return groups.stream().map(Slotted::slot).toList();
    }

    List<Slotted> aggregates() {
        return aggregates;
    }

    List<Slotted> totals() {
        return totals;
    }

    /** The clause as a term over slots. Aggregates that are new get theirs. */
    Term read(Clause clause) {
        return clause.term().replace(part -> switch (part) {
            case Term.Aggregate _ -> Optional.of(slotOf(part, clause.with(part), aggregates));
            case Term.Total(var aggregate) -> Optional.of(slotOf(part, clause.with(aggregate), totals));
            case Term _ when slots.containsKey(part) -> Optional.of(slots.get(part));
            case Term.Reference(var object, var column, var _) ->
                throw ungrouped(object.getName() + "." + column.getName(), clause);
            case Term.Labelled(var key, var _) ->
                throw ungrouped("the label of " + key.column().getName(), clause);
            case Term.Exists(var child, var _) -> throw ungrouped("exists " + child.getName(), clause);
            default -> Optional.empty();
        });
    }

    private Term.Slot slotOf(Term term, Clause computation, List<Slotted> kind) {
        if (!slots.containsKey(term)) {
            Term.Slot slot = new Term.Slot(term.type(), slots.size());
            slots.put(term, slot);
            kind.add(new Slotted(slot, computation));
        }
        return slots.get(term);
    }

    private static RuntimeException ungrouped(String what, Clause clause) {
        return clause.refusal(what + " can have several values in one row of the result; select it too, so that it"
                + " becomes a group, or put it inside an aggregate");
    }
}
