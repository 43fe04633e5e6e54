package org.mortise.service.tests.oracle;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Makes a random schema and its data. */
final class Worlds {
    /** Each pair of digits is a child and its parent. */
    private static final List<String> SHAPES = List.of(
            "10",
            "10 21 32 43", // a chain
            "30 31 32", // a star
            "10 20 30", // children of one parent
            "10 32 31 43", // a bridge with a child
            "20 21 30 31", // two bridges
            "10 20 31 32", // a diamond
            "10 20 31 32 30", // a bypassed diamond
            "10 21 20 32 31", // bypassed stretches
            "10 20 31 52 54 63 62 64 65"); // sales, as in TPC-H

    private final Dice dice;
    private final boolean large;
    private final List<Table> tables = new ArrayList<>();
    private final List<Join> joins = new ArrayList<>();
    private final Map<Table, List<Identity>> identities = new HashMap<>();

    /** Columns that are unique together: each row has the values that the domains give for one number. */
    private record Identity(List<String> columns, List<Domain> domains) {}

    private Worlds(Dice dice, boolean large) {
        this.dice = dice;
        this.large = large;
    }

    /** @param large whether tables may be big enough for the engine to change its strategy and use threads */
    static World random(Dice dice, boolean large) {
        World world = new Worlds(dice, large).make();
        if (dice.percent(75)) {
            new Modelling(world, dice).run();
        } else {
            world.joins().forEach(join -> world.steps().add(new Step.Match(join)));
        }
        return world;
    }

    private World make() {
        List<String> pairs = dice.percent(70) ? List.of(dice.among(SHAPES).split(" ")) : randomPairs();
        int last = pairs.getLast().charAt(0) - '0';
        for (int i = 0; i <= last; i++) {
            addTable(rows(i == last));
        }
        for (String pair : pairs) {
            addJoins(tables.get(pair.charAt(0) - '0'), tables.get(pair.charAt(1) - '0'));
        }
        if (dice.percent(25)) {
            // A join from a parent to one of its children closes a cycle.
            Join down = dice.among(joins);
            addJoin(down.parent(), down.child(), dice.percent(50), false);
        }
        for (Table table : tables) {
            if (dice.percent(15)) {
                addJoin(table, table, true, false);
            }
            addValues(table);
        }
        return new World(tables, joins, new ArrayList<>());
    }

    private List<String> randomPairs() {
        List<String> pairs = new ArrayList<>();
        for (int child = 1, last = dice.between(2, 5); child <= last; child++) {
            int sure = dice.below(child);
            for (int parent = 0; parent < child; parent++) {
                if (parent == sure || dice.percent(30)) {
                    pairs.add("" + child + parent);
                }
            }
        }
        return pairs;
    }

    private int rows(boolean deepest) {
        if (large && (deepest || dice.percent(12))) {
            return dice.between(66_000, 100_000);
        }
        if (large && dice.percent(40)) {
            return dice.between(5_000, 20_000);
        }
        return dice.percent(large ? 1 : 4)
                ? 0
                : dice.between(1, dice.among(List.of(4, 12, 30, 70, deepest ? 3_000 : 300)));
    }

    private void addTable(int rows) {
        Table table = new Table("t" + tables.size(), rows);
        tables.add(table);
        identities.put(table, new ArrayList<>());
        Domain small = Domain.UNIQUE.getFirst();
        // A row of nothing but nulls would be an empty line.
        addColumn(table, "n", small, false, _ -> Integer.toString(dice.below(6)));
    }

    private void addJoins(Table child, Table parent) {
        boolean parallel = dice.percent(12);
        addJoin(child, parent, parallel || dice.percent(25), dice.percent(20));
        if (parallel) {
            addJoin(child, parent, true, false);
        }
    }

    private void addJoin(Table child, Table parent, boolean named, boolean preferred) {
        List<Identity> known = identities.get(parent);
        Identity identity = known.isEmpty() || dice.percent(25) ? addIdentity(parent) : dice.among(known);
        // Numbers from the parent's row count on are orphans.
        int[] numbers = numbers(child.rows(), Math.max(1, parent.rows() * dice.among(List.of(2, 4, 4, 5)) / 4));
        String name = "j" + joins.size();
        List<String> columns = new ArrayList<>();
        for (Domain domain : identity.domains()) {
            columns.add(name + "_" + columns.size());
            IntFunction<String> values = withNulls(row -> domain.value().apply(numbers[row]));
            addColumn(child, columns.getLast(), widened(domain), false, values);
        }
        List<Join.Pair> pairs = IntStream.range(0, columns.size())
                .mapToObj(i ->
                        new Join.Pair(columns.get(i), "=", identity.columns().get(i)))
                .toList();
        joins.add(new Join(name, child, parent, named, preferred, Join.Condition.of(pairs, dice)));
    }

    private Domain widened(Domain domain) {
        if (!domain.declared().equals("int") || dice.percent(70)) {
            return domain;
        }
        return dice.percent(50)
                ? new Domain("long", domain.type(), domain.value())
                : new Domain("decimal(10,1)", Type.decimal(domain.type().digits(), 1), domain.value());
    }

    private Identity addIdentity(Table table) {
        List<Identity> known = identities.get(table);
        boolean key = known.isEmpty() && dice.percent(80);
        int period = dice.between(2, 9);
        List<Domain> domains = dice.percent(70)
                ? List.of(dice.among(Domain.UNIQUE))
                : List.of(part(i -> i / period), part(i -> i % period));
        List<Integer> order =
                new ArrayList<>(IntStream.range(0, table.rows()).boxed().toList());
        if (dice.percent(50)) {
            Collections.shuffle(order, dice.random());
        }
        List<String> columns = new ArrayList<>();
        for (Domain domain : domains) {
            columns.add("id" + known.size() + "_" + columns.size());
            IntFunction<String> values = row -> domain.value().apply(order.get(row));
            addColumn(table, columns.getLast(), domain, key, key ? values : withNulls(values));
        }
        known.add(new Identity(columns, domains));
        return known.getLast();
    }

    private Domain part(IntUnaryOperator share) {
        Domain whole = dice.among(Domain.UNIQUE);
        return new Domain(whole.declared(), whole.type(), i -> whole.value().apply(share.applyAsInt(i)));
    }

    private void addValues(Table table) {
        if (identities.get(table).isEmpty() && dice.percent(50)) {
            addIdentity(table);
        }
        List<Domain> all =
                Stream.concat(Domain.UNIQUE.stream(), Domain.OTHERS.stream()).toList();
        for (int i = dice.between(3, 6); i > 0; i--) {
            Domain domain = dice.among(dice.percent(50) ? all : Domain.OTHERS);
            int[] numbers = numbers(table.rows(), dice.among(List.of(1, 3, 3, 8, 20, 300, 70_000)));
            addColumn(
                    table,
                    "c" + i,
                    domain,
                    false,
                    withNulls(row -> domain.value().apply(numbers[row])));
        }
    }

    /** Numbers below a bound: even, skewed or in ascending runs. */
    private int[] numbers(int count, int bound) {
        double skew = dice.percent(30) ? 5 : 1;
        IntStream numbers = dice.random().doubles(count).mapToInt(unit -> (int) (Math.pow(unit, skew) * bound));
        return (dice.percent(30) ? numbers.sorted() : numbers).toArray();
    }

    private IntFunction<String> withNulls(IntFunction<String> values) {
        int nulls = dice.percent(2) ? 100 : dice.among(List.of(0, 0, 0, 3, 10, 35));
        return row -> dice.percent(nulls) ? null : values.apply(row);
    }

    private static void addColumn(Table table, String name, Domain domain, boolean key, IntFunction<String> values) {
        table.columns()
                .add(new Column(
                        name,
                        domain.declared(),
                        domain.type(),
                        key,
                        IntStream.range(0, table.rows()).mapToObj(values).toList()));
    }
}
