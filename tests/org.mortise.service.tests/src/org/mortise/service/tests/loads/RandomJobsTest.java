package org.mortise.service.tests.loads;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mortise.model.LoadType.FULL;
import static org.mortise.model.LoadType.INCREMENTAL;
import static org.mortise.model.LoadType.PURGE;
import static org.mortise.model.LoadType.STAGING;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Any sequence of jobs leaves the rows that a list in memory has after the same steps, in the same order. */
class RandomJobsTest extends LoadFixture {
    private static final String SCHEMA = """
            table p from f csv 'p.csv' incremental from f csv 'p_new.csv' keep last
              retain n <> 7 exclude id in gone.id
              { id int key, ref int, name text, n decimal(30,0) }
            table c from f csv 'c.csv' incremental from f csv 'c_new.csv' keep last
              retain n % 5 <> 0 exclude ref in gone.id
              { id int key, ref int, name text, n decimal(30,0), total = n + p.n }
            table log from f csv 'log.csv' incremental from f csv 'log.csv' since max(id) load filter ref <> 3
              { id int, ref int, name text, n decimal(30,0), total = n + p.n }
            table gone from f csv 'gone.csv' { id int }
            join c(ref) -> p(id)
            join log(ref) -> p(id)
            """;
    private static final String HEADER = "id,ref,name,n";
    private static final int JOBS = 25;

    private final List<Row> parents = new ArrayList<>();
    private final List<Row> children = new ArrayList<>();
    private final List<Row> log = new ArrayList<>();
    private final Set<Integer> gone = new HashSet<>();
    private Random random;
    private int size;
    private int edition;

    private record Row(int id, Integer ref, String name, BigInteger n) {
        String line() {
            return Stream.of(id, ref, name, n)
                    .map(value -> Objects.toString(value, ""))
                    .collect(Collectors.joining(","));
        }
    }

    static LongStream seeds() {
        return LongStream.range(0, Long.getLong("mortise.sequences", 6));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void jobsEqualTheModel(long seed) {
        random = new Random(seed);
        size = List.of(6, 60, 600).get((int) (seed % 3));
        agree = true;
        define(SCHEMA);
        full();
        for (int job = 0; job < JOBS; job++) {
            switch (random.nextInt(16)) {
                case 0 -> full();
                case 1 -> load(STAGING);
                case 2, 3 -> purge();
                case 4 -> loseEngineFiles();
                default -> incremental();
            }
            compare();
        }
    }

    private Row row(int id) {
        BigInteger number = random.nextInt(4 * size) == 0
                ? BigInteger.TEN.pow(random.nextInt(2, 26))
                : BigInteger.valueOf(random.nextInt(-3, 20));
        return new Row(
                id,
                maybe(random.nextInt(size + size / 2)),
                maybe(random.nextBoolean() ? "same" : "name" + random.nextInt(size)),
                maybe(number));
    }

    private <T> T maybe(T value) {
        return random.nextInt(10) == 0 ? null : value;
    }

    private List<Row> randomRows(int count, int ids) {
        return Stream.generate(() -> row(random.nextInt(ids))).limit(count).toList();
    }

    /** A column that nothing reads makes each file differ from those before it. */
    private List<Row> written(String file, List<Row> rows) {
        write(file, HEADER + ",e" + edition++, rows.size(), row -> rows.get(row).line() + ",");
        return rows;
    }

    private void writeLists(int newLogRows) {
        if (random.nextInt(3) == 0) {
            gone.add(random.nextInt(size));
        }
        List<Integer> ids = List.copyOf(gone);
        write("gone.csv", "id", ids.size(), row -> ids.get(row).toString());
        for (int i = 0; i < newLogRows; i++) {
            log.add(
                    log.isEmpty()
                            ? row(0)
                            : random.nextInt(4) == 0
                                    ? log.getLast()
                                    : row(log.getLast().id() + random.nextInt(2)));
        }
        written("log.csv", log);
    }

    private void full() {
        parents.clear();
        children.clear();
        log.clear();
        writeLists(size);
        upsert(parents, written("p.csv", randomRows(size, size)), Row::id);
        upsert(children, written("c.csv", randomRows(2 * size, 2 * size)), Row::ref);
        load(FULL);
    }

    private void incremental() {
        int most = 2 + size / (random.nextInt(5) == 0 ? 2 : 20);
        writeLists(random.nextInt(most));
        upsert(parents, written("p_new.csv", randomRows(random.nextInt(most), size + size / 2)), Row::id);
        upsert(children, written("c_new.csv", randomRows(random.nextInt(most), 3 * size)), Row::ref);
        load(INCREMENTAL);
    }

    private void upsert(List<Row> table, List<Row> rows, Function<Row, Integer> excludedBy) {
        Map<Integer, Row> last = new LinkedHashMap<>();
        rows.forEach(row -> {
            last.remove(row.id());
            last.put(row.id(), row);
        });
        Map<Integer, Row> byKey = new LinkedHashMap<>();
        table.forEach(row -> byKey.put(row.id(), row));
        last.forEach((id, row) -> byKey.compute(id, (_, _) -> gone.contains(excludedBy.apply(row)) ? null : row));
        table.clear();
        table.addAll(byKey.values());
    }

    private void purge() {
        parents.removeIf(row -> gone.contains(row.id()) || BigInteger.valueOf(7).equals(row.n()));
        children.removeIf(row -> gone.contains(row.ref())
                || row.n() != null && row.n().mod(BigInteger.valueOf(5)).signum() == 0);
        load(PURGE);
    }

    private void compare() {
        Map<Integer, Row> byId = new HashMap<>();
        parents.forEach(row -> byId.put(row.id(), row));
        assertThat(rows("select p.id, p.name, p.n from p"))
                .isEqualTo(parents.stream()
                        .map(row -> row.id() + "," + row.name() + "," + row.n())
                        .toList());
        compare("c", children, byId);
        compare(
                "log",
                log.stream().filter(row -> row.ref() != null && row.ref() != 3).toList(),
                byId);
    }

    private void compare(String table, List<Row> expected, Map<Integer, Row> byId) {
        Function<Row, Row> parentOf = row -> byId.getOrDefault(row.ref(), new Row(0, null, null, null));
        assertThat(rows("select X.id, X.name, p.name, X.total from X".replace("X", table)))
                .isEqualTo(expected.stream()
                        .map(row -> {
                            Row parent = parentOf.apply(row);
                            return row.id() + "," + row.name() + "," + parent.name() + ","
                                    + (row.n() == null || parent.n() == null
                                            ? null
                                            : row.n().add(parent.n()));
                        })
                        .toList());
        Map<String, Long> counts = expected.stream()
                .collect(Collectors.groupingBy(
                        row -> row.name() + "," + parentOf.apply(row).name(), Collectors.counting()));
        assertThat(rows("select X.name, p.name, count(*) from X".replace("X", table)).stream()
                        .sorted()
                        .toList())
                .isEqualTo(counts.entrySet().stream()
                        .map(group -> group.getKey() + "," + group.getValue())
                        .sorted()
                        .toList());
    }
}
