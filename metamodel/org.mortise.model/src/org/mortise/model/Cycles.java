package org.mortise.model;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.SequencedSet;
import java.util.Set;
import java.util.function.Function;

/**
 * Things sorted by what they need, and the circles that stand in the way.
 *
 * @param order each thing after all that it needs, except within a circle
 * @param circles in each, a thing needs the next, and the last needs the first; no two share a thing
 */
public record Cycles<T>(List<T> order, List<List<T>> circles) {
    private static final int MOST_SHOWN = 20;

    /** This walks without recursion, since chains can be long. */
    public static <T> Cycles<T> among(Collection<T> things, Function<T, ? extends Collection<T>> needs) {
        SequencedSet<T> done = new LinkedHashSet<>();
        SequencedSet<T> path = new LinkedHashSet<>();
        Set<T> inCircles = new HashSet<>();
        List<List<T>> circles = new ArrayList<>();
        Deque<Iterator<T>> pending = new ArrayDeque<>(List.of(things.iterator()));
        while (!pending.isEmpty()) {
            if (!pending.peek().hasNext()) {
                pending.pop();
                if (!path.isEmpty()) {
                    done.add(path.removeLast());
                }
                continue;
            }
            T next = pending.peek().next();
            if (path.contains(next)) {
                List<T> circle = inCircles.contains(next) || inCircles.contains(path.getLast())
                        ? List.of()
                        : path.stream().dropWhile(thing -> !thing.equals(next)).toList();
                if (!circle.isEmpty() && circle.stream().noneMatch(inCircles::contains)) {
                    inCircles.addAll(circle);
                    circles.add(circle);
                }
            } else if (!done.contains(next)) {
                path.add(next);
                pending.push(needs.apply(next).iterator());
            }
        }
        return new Cycles<>(List.copyOf(done), List.copyOf(circles));
    }

    /** A circle for messages: {@code a -> b -> a}. */
    public static <T> String describe(List<T> circle, Function<T, String> name) {
        String rest = circle.size() > MOST_SHOWN ? " -> " + (circle.size() - MOST_SHOWN) + " more" : "";
        return String.join(" -> ", circle.stream().limit(MOST_SHOWN).map(name).toList()) + rest + " -> "
                + name.apply(circle.getFirst());
    }
}
