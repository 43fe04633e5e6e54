package org.mortise.engine.aggregate;

import java.util.Arrays;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import org.mortise.engine.MemoryBudget;
import org.mortise.engine.Workers;
import org.mortise.engine.scan.BatchSink;
import org.mortise.engine.scan.Execution;
import org.mortise.engine.scan.FoundRows;
import org.mortise.engine.scan.Grouper;
import org.mortise.engine.scan.ParentRuns;
import org.mortise.engine.scan.Relation;
import org.mortise.engine.scan.RowSet;
import org.mortise.engine.scan.Sieve;
import org.mortise.engine.vector.ExactVector;
import org.mortise.engine.vector.Kernel;
import org.mortise.engine.vector.Rows;
import org.mortise.engine.vector.Vector;
import org.mortise.model.term.AggregateFunction;
import org.mortise.model.term.Term;

/**
 * The groups of one pass, by number, with their aggregates. Group values are not kept: each group remembers one of its
 * rows, from which they are read only for the groups that reach the result.
 */
public final class GroupTotals implements BatchSink {
    /** Up to this many codes index arrays directly, however few rows there are. */
    private static final int ALWAYS_DENSE = 1 << 14;

    private static final int CODES_PER_ROW = 8;

    private static final Set<AggregateFunction> WITHOUT_COUNT =
            EnumSet.of(AggregateFunction.SUM, AggregateFunction.MIN, AggregateFunction.MAX);

    private final int bytesPerGroup;
    private final Tallies tallies;
    private final Relation relation;
    private final Grouper grouper;
    /** Null unless the grouper is of the parents of the rows. */
    private final ParentRuns.Cutter cutter;

    private final Map<Term, Argument> arguments = new LinkedHashMap<>();

    private GroupTotals(
            Relation relation, Grouper grouper, Optional<ParentRuns> runs, List<Term.Aggregate> aggregates) {
        cutter = runs.map(parents -> parents.new Cutter(grouper)).orElse(null);
        bytesPerGroup = bytesPerGroup(aggregates);
        this.relation = relation;
        this.grouper = grouper;
        tallies = new Tallies(aggregates.stream()
                .anyMatch(aggregate -> !WITHOUT_COUNT.contains(aggregate.function())
                        || !relation.isNeverNull(aggregate.operands().getFirst())));
        for (Term.Aggregate aggregate : aggregates) {
            for (Term operand : aggregate.operands()) {
                if (aggregate.function() == AggregateFunction.COUNT && relation.isNeverNull(operand)) {
                    continue;
                }
                arguments
                        .computeIfAbsent(operand, _ -> new Argument(relation, operand))
                        .serve(aggregate);
            }
        }
        makeRoom();
    }

    /** Aggregates the rows that pass the sieve, on all cores. It does not look at {@code distinct}. */
    static GroupTotals of(Execution execution, Sieve sieve, List<Term.Aggregate> aggregates) {
        return of(
                execution,
                sieve,
                sieve.rows(),
                aggregates,
                grouper -> new GroupTotals(sieve.relation(), grouper, Optional.empty(), aggregates));
    }

    /** The same for all rows of a table, run by run. Each aggregate {@linkplain Argument#takesRuns takes runs}. */
    static GroupTotals of(Execution execution, Relation table, ParentRuns runs, List<Term.Aggregate> aggregates) {
        return of(
                execution,
                runs.sieve(),
                RowSet.all(table.rowCount()),
                aggregates,
                grouper -> new GroupTotals(table, grouper, Optional.of(runs), aggregates));
    }

    private static GroupTotals of(
            Execution execution,
            Sieve sieve,
            RowSet rows,
            List<Term.Aggregate> aggregates,
            Function<Grouper, GroupTotals> start) {
        long mostGroups = MemoryBudget.limit() / bytesPerGroup(aggregates);
        // With a row for each code, a hash table would hardly be the smaller.
        long affordable = Math.max(mostGroups / 4, Math.min(sieve.expectedRows(), mostGroups / 3 * 2));
        boolean dense =
                sieve.isDenseWithin(Math.max(ALWAYS_DENSE, Math.min(affordable, CODES_PER_ROW * sieve.expectedRows())));
        int threads = dense ? Math.clamp(mostGroups / 2 / sieve.codeCount(), 1, Workers.CORES) : Workers.CORES;
        List<GroupTotals> parts = execution.forEachBatch(rows, threads, () -> start.apply(new Grouper(sieve, !dense)));
        GroupTotals all = parts.getFirst();
        for (GroupTotals part : parts.subList(1, parts.size())) {
            execution.cancellation().check();
            all.merge(part);
        }
        all.arguments.values().forEach(Argument::complete);
        return all;
    }

    private static int bytesPerGroup(List<Term.Aggregate> aggregates) {
        return Long.BYTES
                + aggregates.stream().mapToInt(Argument::bytesPerGroup).sum();
    }

    @Override
    public void accept(Rows rows, int position) {
        if (cutter == null) {
            addRows(rows);
            return;
        }
        cutter.start(rows);
        while (cutter.hasNext()) {
            ParentRuns.Runs runs = cutter.next();
            makeRoom();
            tallies.addRuns(rows, runs, grouper.groupCount());
            for (Argument argument : arguments.values()) {
                argument.addRuns(rows, runs);
            }
        }
    }

    private void addRows(Rows rows) {
        int[] groups = grouper.select(rows).codes();
        if (rows.count() == 0) {
            return;
        }
        makeRoom();
        tallies.add(rows, groups, grouper.groupCount());
        for (Argument argument : arguments.values()) {
            argument.add(rows, groups, grouper.groupCount() == 1);
        }
    }

    private void makeRoom() {
        if (tallies.capacity() <= emptyGroup()) {
            int capacity = Math.max(emptyGroup() + 1, tallies.capacity() + tallies.capacity() / 2);
            MemoryBudget.claim((long) (capacity - tallies.capacity()) * bytesPerGroup);
            tallies.grow(capacity);
            arguments.values().forEach(argument -> argument.grow(capacity));
        }
    }

    private void merge(GroupTotals other) {
        IntUnaryOperator numberHere = grouper.absorb(other.grouper);
        makeRoom();
        int groupCount = other.grouper.groupCount();
        tallies.merge(other.tallies, groupCount, numberHere);
        arguments.forEach((term, argument) -> argument.merge(other.arguments.get(term), groupCount, numberHere));
    }

    /** All groups' numbers are below this. */
    public int numberLimit() {
        return grouper.groupCount();
    }

    /** The number of a group that has no rows, whose counts are zero and whose other results are null. */
    public int emptyGroup() {
        return numberLimit();
    }

    /** The numbers of the groups that have rows. */
    public RowSet occupied(Execution execution) {
        RowSet all = RowSet.all(numberLimit());
        if (tallies.allHaveRows(numberLimit())) {
            return all;
        }
        FoundRows found = new FoundRows(all);
        execution.forEachBatch(all, () -> {
            FoundRows.Finder finder = found.new Finder();
            return (groups, position) -> finder.put(
                    position, groups.buffer(), tallies.listOccupied(position, groups.count(), groups.buffer()));
        });
        return found.rows();
    }

    /** One row of each group. */
    RowSet examples(Execution execution) {
        int[] rows = occupied(execution).toArray();
        Arrays.setAll(rows, i -> tallies.rowOf(rows[i]));
        return new RowSet.Listed(rows);
    }

    /** A new kernel from the numbers of occupied groups to their value of a term, on which their rows agree. */
    public Kernel valuesOf(Term term) {
        Kernel kernel = relation.kernel(term);
        Rows examples = new Rows();
        return groups -> {
            int[] numbers = groups.numbers();
            for (int i = 0; i < groups.count(); i++) {
                examples.buffer()[i] = tallies.rowOf(numbers[i]);
            }
            return kernel.evaluate(examples.setList(groups.count(), false));
        };
    }

    /** A new kernel from groups' numbers to their results. */
    public Kernel resultsOf(Term.Aggregate aggregate) {
        Optional<Argument> argument = aggregate.operands().stream().findFirst().map(arguments::get);
        Optional<Accumulator> accumulator = argument.flatMap(known -> known.accumulatorOf(aggregate));
        ExactVector counted = new ExactVector();
        Vector results = Vector.of(aggregate.type());
        return groups -> {
            long[] counts = counted.reset(groups.count(), Integer.SIZE - 1);
            tallies.readCounts(groups, counts);
            argument.ifPresent(known -> known.subtractNulls(groups, counts));
            if (accumulator.isEmpty()) {
                return counted;
            }
            accumulator.get().results(aggregate, groups, counts, results);
            return results;
        };
    }
}
