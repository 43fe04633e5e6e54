package org.mortise.service.tests.oracle;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * @param id is the same in the copies that aliases inherit
 * @param condition is filled in once all joins have their ends
 */
record Join(String id, Table child, Table parent, boolean named, boolean preferred, Condition condition) {
    /** The child's column stands on the left. */
    record Pair(String child, String operator, String parent) {
        boolean isEquality() {
            return operator.equals("=");
        }
    }

    /** @param pick the parent's columns, or none */
    record Condition(List<Pair> pairs, List<Expression> filters, List<String> pick, boolean picksLast) {
        static Condition of(List<Pair> pairs, Dice dice) {
            return new Condition(new ArrayList<>(pairs), new ArrayList<>(), new ArrayList<>(), dice.percent(50));
        }
    }

    Join between(Table otherChild, Table otherParent) {
        return new Join(id, otherChild, otherParent, named, preferred, condition);
    }

    Optional<String> name() {
        return Optional.of(id).filter(_ -> named);
    }

    boolean isSelfJoin() {
        return child == parent;
    }

    /** A join on equal columns lists them, and any other has them all in its condition. */
    @Override
    public String toString() {
        boolean listed = condition.pairs.stream().allMatch(Pair::isEquality);
        Stream<String> comparisons = condition.pairs.stream()
                .filter(_ -> !listed)
                .map(pair -> child + "." + pair.child + " " + pair.operator + " " + parent + "." + pair.parent);
        return "join " + child + (listed ? columns(Pair::child) : "") + " -> " + parent.fullName()
                + (listed ? columns(Pair::parent) : "")
                + Query.clause(
                        " on ",
                        " and ",
                        Stream.concat(comparisons, condition.filters.stream().map(Expression::text)))
                + Query.clause(
                        condition.picksLast ? " pick last by " : " pick first by ",
                        ", ",
                        condition.pick.stream().map(column -> parent + "." + column))
                + name().map(" as "::concat).orElse("") + (preferred ? " preferred" : "");
    }

    private String columns(Function<Pair, String> side) {
        return condition.pairs.stream().map(side).collect(joining(", ", "(", ")"));
    }
}
