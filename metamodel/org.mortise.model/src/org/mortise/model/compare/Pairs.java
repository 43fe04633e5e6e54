package org.mortise.model.compare;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Function;
import org.eclipse.emf.ecore.EObject;

/** Which element of one model is which of the other. */
final class Pairs {
    /** Likeness is tried for every two leftovers, so beyond this many they count as removed and added. */
    private static final long MAX_LIKENESS_TRIALS = 250_000;

    private record Partner(EObject element, int pairNumber) {}

    private record Likeness(EObject before, EObject after, double share) {}

    private final Map<EObject, Partner> partners = new IdentityHashMap<>();
    private int count;

    int count() {
        return count;
    }

    Optional<EObject> partnerOf(EObject element) {
        return Optional.ofNullable(partners.get(element)).map(Partner::element);
    }

    /** A number that only the element and its partner have. */
    OptionalInt numberOf(EObject element) {
        Partner partner = partners.get(element);
        return partner == null ? OptionalInt.empty() : OptionalInt.of(partner.pairNumber());
    }

    /** Pairs the leftovers that have equal keys, in their order. An element whose key is null stays. */
    <T extends EObject> void byKey(List<T> before, List<T> after, Function<T, String> key) {
        List<T> old = leftovers(before);
        List<T> fresh = old.isEmpty() ? List.of() : leftovers(after);
        if (fresh.isEmpty()) {
            return;
        }
        Map<String, Deque<T>> waiting = new HashMap<>();
        old.forEach(element -> waiting.computeIfAbsent(key.apply(element), _ -> new ArrayDeque<>(1))
                .add(element));
        waiting.remove(null);
        for (T element : fresh) {
            Deque<T> same = waiting.get(key.apply(element));
            if (same != null && !same.isEmpty()) {
                add(same.poll(), element);
            }
        }
    }

    /** Pairs the leftovers that share more than half of all their parts, and at least so many, the likest first. */
    <T extends EObject> void byLikeness(List<T> before, List<T> after, Function<T, Set<String>> parts, int least) {
        List<T> old = leftovers(before);
        List<T> fresh = leftovers(after);
        if (old.isEmpty() || (long) old.size() * fresh.size() > MAX_LIKENESS_TRIALS) {
            return;
        }
        List<Set<String>> freshParts = fresh.stream().map(parts).toList();
        List<Likeness> candidates = new ArrayList<>();
        for (T element : old) {
            Set<String> own = parts.apply(element);
            for (int index = 0; index < fresh.size(); index++) {
                Set<String> other = freshParts.get(index);
                long shared = own.stream().filter(other::contains).count();
                long all = own.size() + other.size() - shared;
                if (shared >= least && 2 * shared > all) {
                    candidates.add(new Likeness(element, fresh.get(index), (double) shared / all));
                }
            }
        }
        candidates.sort(Comparator.comparingDouble(Likeness::share).reversed());
        for (Likeness candidate : candidates) {
            if (!partners.containsKey(candidate.before()) && !partners.containsKey(candidate.after())) {
                add(candidate.before(), candidate.after());
            }
        }
    }

    private <T extends EObject> List<T> leftovers(List<T> elements) {
        return elements.stream()
                .filter(element -> !partners.containsKey(element))
                .toList();
    }

    private void add(EObject before, EObject after) {
        partners.put(before, new Partner(after, count));
        partners.put(after, new Partner(before, count));
        count++;
    }
}
