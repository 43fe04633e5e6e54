package org.mortise.service.tests.oracle;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.mortise.service.tests.oracle.Expression.Call;
import org.mortise.service.tests.oracle.Expression.Reference;
import org.mortise.service.tests.oracle.Join.Pair;
import org.mortise.service.tests.oracle.Type.Family;

/** Gives a world of plain tables and joins its schemas, aliases, filters, formulas, conditions and analyses. */
final class Modelling {
    /** The oracle compares all pairs of rows where a join has no equality. */
    private static final long MOST_PAIRS = 1_000_000;

    private static final int TRIES = 20;
    /** A formula's text grows with those that it reads, and its values too. */
    private static final int MOST_FORMULAS = 4;

    private final World world;
    private final Dice dice;
    private final Routes routes;

    Modelling(World world, Dice dice) {
        this.world = world;
        this.dice = dice;
        routes = new Routes(world);
    }

    /** All joins get their ends first, since a formula's paths must not change afterwards. */
    void run() {
        IntStream.range(0, world.joins().size()).forEach(this::leadToAlias);
        if (dice.percent(50)) {
            world.tables().stream().filter(_ -> dice.percent(40)).forEach(table -> table.moveTo("other"));
        }
        for (Table table : world.tablesWithFiles()) {
            if (dice.percent(25)) {
                table.filterBy(Call.of(Type.BOOLEAN, "(%s or %s)", ownCondition(table), ownCondition(table)));
            }
        }
        List<Join> joins = new ArrayList<>(world.joins());
        Collections.shuffle(joins, dice.random());
        for (Join join : joins) {
            addFormulas(25);
            elaborate(join);
            world.steps().add(new Step.Match(join));
        }
        addFormulas(50);
        IntStream.range(0, dice.below(3)).forEach(_ -> addAnalysis());
    }

    private void leadToAlias(int position) {
        Join join = world.joins().get(position);
        if (dice.percent(join.isSelfJoin() ? 50 : 22)) {
            Table parent = aliasOf(join.parent());
            Table child = world.tables().stream()
                    .filter(table -> table != parent && table.holder() == join.child() && dice.percent(50))
                    .reduce(join.child(), (_, later) -> later);
            world.joins().set(position, join.between(child, dice.percent(15) ? aliasOf(parent) : parent));
        }
    }

    private Table aliasOf(Table target) {
        world.tables().add(target.alias("alias" + world.tables().size()));
        return world.tables().getLast();
    }

    private Expression ownCondition(Table table) {
        return new Expressions(dice).condition(Place.of(table), () -> Place.of(table));
    }

    private void addFormulas(int chance) {
        for (Table table : world.tablesWithFiles()) {
            if (dice.percent(chance)
                    && table.columns().size() - table.storedColumns().size() < MOST_FORMULAS) {
                Expressions expressions = new Expressions(dice);
                Expression value = expressions.value(readable(table), () -> readable(table), _ -> true);
                for (Expression guard : expressions.guards()) {
                    value = Call.of(value.type(), Call.CASE, guard, value);
                }
                addFormula(table, value);
            }
        }
    }

    private Column addFormula(Table table, Expression value) {
        Column column = Column.formula("f" + table.columns().size(), value);
        table.columns().add(column);
        world.steps().add(new Step.Formula(table.holder(), column));
        return column;
    }

    /** A place that one path leads to, over joins that are complete. */
    private Place readable(Table table) {
        Place place = new Places(routes, dice).above(table);
        List<List<Join>> paths = routes.paths(table, place);
        return paths.size() == 1 && paths.getFirst().stream().allMatch(this::isComplete) ? place : Place.of(table);
    }

    private boolean isComplete(Join join) {
        return world.steps().stream()
                .anyMatch(step ->
                        step instanceof Step.Match(Join done) && done.id().equals(join.id()));
    }

    /** The join starts as one on unique columns, so it needs a pick only if it loses some of them. */
    private void elaborate(Join join) {
        List<Pair> pairs = join.condition().pairs();
        if (dice.percent(20)) {
            pairs.set(0, throughFormula(join, pairs.getFirst()));
        }
        if (join.isSelfJoin() || dice.percent(40)) {
            return;
        }
        if (dice.percent(35)) {
            join.condition().filters().add(ownCondition(join.parent()));
        }
        if (dice.percent(55) && (long) join.child().rows() * join.parent().rows() <= MOST_PAIRS) {
            Pair last = pairs.removeLast();
            pairs.add(dice.percent(70) ? new Pair(last.child(), inequality(), last.parent()) : new Pair("n", "=", "n"));
            IntStream.range(0, dice.between(1, 2))
                    .forEach(_ -> join.condition()
                            .pick()
                            .add(dice.among(join.parent().columns()).name()));
        }
        for (int count = dice.among(List.of(0, 0, 1, 1, 2)); count > 0; count--) {
            addInequality(join);
        }
    }

    private Pair throughFormula(Join join, Pair pair) {
        boolean inChild = dice.percent(60);
        Table table = (inChild ? join.child() : join.parent()).holder();
        Column column = table.column(inChild ? pair.child() : pair.parent());
        Expression value = new Reference(Place.of(table), column.name(), column.type());
        Expression condition = new Expressions(dice).condition(readable(table), () -> readable(table));
        Expression mostly = Call.of(Type.BOOLEAN, "(%s or %s)", condition, ownCondition(table));
        String formula = addFormula(table, Call.of(column.type(), Call.CASE, mostly, value))
                .name();
        return inChild ? new Pair(formula, "=", pair.parent()) : new Pair(pair.child(), "=", formula);
    }

    private void addInequality(Join join) {
        Column child = dice.among(join.child().columns());
        List<Column> parents = join.parent().columns().stream()
                .filter(parent -> areComparable(child.type(), parent.type()))
                .toList();
        for (int sides = parents.isEmpty() ? 0 : dice.between(1, 2); sides > 0; sides--) {
            join.condition()
                    .pairs()
                    .add(new Pair(
                            child.name(), inequality(), dice.among(parents).name()));
        }
    }

    /** DuckDB cannot compare the widest decimals with those of another scale. */
    private static boolean areComparable(Type one, Type other) {
        return one.isExact()
                ? other.isExact() && Math.max(one.digits(), other.digits()) <= 19
                : other.is(one.family()) && !one.is(Family.JSON);
    }

    private String inequality() {
        return dice.word("<", "<=", ">", ">=");
    }

    private void addAnalysis() {
        Stream.generate(() -> storable(Queries.random(world, dice)))
                .limit(TRIES)
                .filter(this::hasOneAnswer)
                .findFirst()
                .ifPresent(this::addAnalysis);
    }

    /** Like every table, it starts with a small integer. */
    private static Query storable(Query query) {
        return new Query(
                query.distinct(),
                Stream.concat(Stream.of(Call.constant(Type.integer(1), "3")), query.items().stream())
                        .toList(),
                query.from(),
                query.where(),
                query.having(),
                new Query.Order(List.of(), OptionalInt.empty(), 0),
                query.withEmptyGroups());
    }

    private boolean hasOneAnswer(Query query) {
        try {
            Translation.sql(world, query);
        } catch (NoAnswer _) {
            return false;
        }
        return !query.mayOverflow()
                && query.items().stream().noneMatch(Expression::isApproximate)
                && !new EmptyGroups(new Reading(routes, query), List.of()).areWanted();
    }

    private void addAnalysis(Query query) {
        int most = world.tables().stream().mapToInt(Table::rows).max().orElseThrow();
        Table analysis = new Table("analysis" + world.tables().size(), Math.max(1, most));
        analysis.deriveFrom(query);
        query.items()
                .forEach(item -> analysis.columns()
                        .add(Column.computed("r" + analysis.columns().size(), item)));
        world.tables().add(analysis);
        world.steps().add(new Step.Analysis(analysis));
        query.items().stream()
                .filter(item -> item instanceof Reference reference
                        && reference.place().table().rows() < 1000)
                .findFirst()
                .ifPresent(item ->
                        joinTo(analysis, (Reference) item, "r" + query.items().indexOf(item)));
    }

    /** Its rows have no order, so the pick names every column. */
    private void joinTo(Table analysis, Reference from, String column) {
        Join.Condition condition = Join.Condition.of(List.of(new Pair(from.column(), "=", column)), dice);
        analysis.columns().forEach(each -> condition.pick().add(each.name()));
        world.joins()
                .add(new Join("j" + world.joins().size(), from.place().table(), analysis, false, false, condition));
        world.steps().add(new Step.Match(world.joins().getLast()));
    }
}
