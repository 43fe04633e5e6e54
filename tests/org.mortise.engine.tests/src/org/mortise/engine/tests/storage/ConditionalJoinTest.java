package org.mortise.engine.tests.storage;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.foreign.Arena;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.mortise.engine.Crew;
import org.mortise.engine.index.Candidates;
import org.mortise.engine.index.ConditionalJoin;
import org.mortise.engine.index.JoinIndex;
import org.mortise.engine.index.KeyColumns;
import org.mortise.engine.tests.storage.Tables.Values;
import org.mortise.model.Cancellation;
import org.mortise.model.DataType;
import org.mortise.model.term.Operation;

/** Random joins against a comparison of all pairs. */
class ConditionalJoinTest {
    private static final List<Operation> OPERATIONS = List.of(
            Operation.EQUAL, Operation.LESS, Operation.LESS_OR_EQUAL, Operation.GREATER, Operation.GREATER_OR_EQUAL);
    private static final List<String> SMALL =
            IntStream.range(-15, 15).mapToObj(Integer::toString).toList();
    private static final List<Pool> NUMBERS = List.of(
            new Pool(DataType.INT, SMALL),
            new Pool(
                    DataType.LONG,
                    IntStream.range(-62, 63)
                            .mapToObj(bit -> Long.toString(Long.signum(bit) * (1L << Math.abs(bit))))
                            .toList()),
            new Pool(
                    DataType.LONG,
                    List.of("-9223372036854775808", "-9223372036854775807", "-1", "0", "3", "9223372036854775807")),
            new Pool(DataType.decimal(5, 2), List.of("-1.01", "-1", "-0.5", "0", "0.01", "2.99", "3", "3.5", "7")),
            new Pool(DataType.decimal(38, 0), List.of("-" + "9".repeat(38), "-1", "3", "9223372036854775808")),
            new Pool(DataType.decimal(38, 30), List.of("-1", "0", "0." + "0".repeat(29) + "1", "3", "99999999")));
    private static final List<Pool> REALS =
            List.of(new Pool(DataType.DOUBLE, List.of("-Infinity", "-1.5", "-0.0", "0.0", "2", "Infinity", "NaN")));
    private static final List<Pool> TEXTS = List.of(
            new Pool(DataType.TEXT, List.of("", "a", "aa", "ab", "b", "a long value 1", "a long value 2", "é")),
            new Pool(DataType.TEXT, SMALL));

    @TempDir
    Path folder;

    private record Pool(DataType type, List<String> texts) {
        Values draw(int rows, Random random) {
            return new Values(
                    type,
                    Stream.generate(() -> random.nextInt(20) == 0 ? null : any(texts, random))
                            .limit(rows)
                            .toList());
        }
    }

    private record Pair(int childColumn, Operation operation, Values parent) {}

    static IntStream seeds() {
        return IntStream.range(0, 150);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void everyChildGetsTheParentThatComparingAllPairsFinds(int seed) {
        Random random = new Random(seed * 7919L);
        int childRows = any(List.of(0, 60, 60, 60, 60, 1100), random);
        int parentRows = any(List.of(0, 1, 3, 8, 8, 30, 30, 200), random);
        List<Values> children = new ArrayList<>();
        List<Pair> pairs = new ArrayList<>();
        for (int columns = 1 + random.nextInt(3); children.size() < columns; ) {
            List<Pool> family = any(List.of(NUMBERS, NUMBERS, NUMBERS.subList(0, 1), REALS, TEXTS), random);
            for (int count = 1 + random.nextInt(2); count > 0; count--) {
                pairs.add(new Pair(
                        children.size(),
                        any(OPERATIONS, random),
                        any(family, random).draw(parentRows, random)));
            }
            children.add(any(family, random).draw(childRows, random));
        }
        List<Integer> allowed = new ArrayList<>(IntStream.range(0, parentRows)
                .filter(_ -> random.nextInt(8) > 0)
                .boxed()
                .toList());
        Collections.shuffle(allowed, random);
        check(
                children,
                pairs,
                new Candidates(allowed.stream().mapToInt(row -> row).toArray(), random.nextBoolean()));
    }

    private void check(List<Values> children, List<Pair> pairs, Candidates candidates) {
        try (Tables tables = new Tables(folder);
                Arena arena = Arena.ofShared()) {
            KeyColumns child = tables.store(children)
                    .part(pairs.stream().map(Pair::childColumn).toList());
            KeyColumns parent = tables.store(pairs.stream().map(Pair::parent).toList());
            JoinIndex index = new ConditionalJoin(
                            child, pairs.stream().map(Pair::operation).toList(), parent, candidates)
                    .build(Crew.forMachine(Cancellation.NEVER), arena);
            long ambiguous = 0;
            long unmatched = 0;
            for (int row = 0; row < child.rows(); row++) {
                int[] matches = matches(children, row, pairs, candidates);
                boolean several = matches.length > 1 && !candidates.ranked();
                ambiguous += several ? 1 : 0;
                unmatched += matches.length == 0 ? 1 : 0;
                assertThat(index.parents().get(row)).isEqualTo(several || matches.length == 0 ? -1 : matches[0]);
            }
            assertThat(index.figures().ambiguous()).isEqualTo(ambiguous);
            assertThat(index.figures().unmatched()).isEqualTo(unmatched);
            assertThat(index.figures().examples().isEmpty()).isEqualTo(ambiguous == 0);
        }
    }

    private static int[] matches(List<Values> children, int row, List<Pair> pairs, Candidates candidates) {
        return IntStream.of(candidates.rows())
                .filter(parent -> pairs.stream()
                        .allMatch(pair ->
                                holds(children.get(pair.childColumn()).texts().get(row), pair, parent)))
                .limit(2)
                .toArray();
    }

    private static boolean holds(String left, Pair pair, int parent) {
        String right = pair.parent().texts().get(parent);
        if (left == null || right == null) {
            return false;
        }
        int order = switch (pair.parent().type().storage()) {
            case EXACT -> new BigDecimal(left).compareTo(new BigDecimal(right));
            case REAL -> Double.compare(Double.parseDouble(left) + 0.0, Double.parseDouble(right) + 0.0);
            case BYTES -> left.compareTo(right);
        };
        List<Boolean> outcomes = List.of(order == 0, order < 0, order <= 0, order > 0, order >= 0);
        return outcomes.get(OPERATIONS.indexOf(pair.operation()));
    }

    private static <T> T any(List<T> choices, Random random) {
        return choices.get(random.nextInt(choices.size()));
    }
}
