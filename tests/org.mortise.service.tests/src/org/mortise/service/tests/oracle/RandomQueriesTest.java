package org.mortise.service.tests.oracle;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.CleanupMode;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.mortise.service.Service;
import org.mortise.service.tests.oracle.Trial.Outcome;

/**
 * Random schemas, data and queries, from CSV files to answers, against DuckDB. Each seed gives one world and its
 * queries. The property {@code mortise.oracle.worlds} sets how many seeds are tried, {@code mortise.oracle.seed} the
 * first, and {@code mortise.oracle.largeEvery} how often tables are large. A failure leaves its project behind.
 */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class RandomQueriesTest {
    private static final long FIRST_SEED = Long.getLong("mortise.oracle.seed", 1);
    private static final int WORLDS = Integer.getInteger("mortise.oracle.worlds", 32);
    private static final int QUERIES = 40;
    private static final int LARGE_EVERY = Integer.getInteger("mortise.oracle.largeEvery", 8);

    private final List<Outcome> outcomes = new ArrayList<>();
    private Oracle oracle;

    static LongStream seeds() {
        return LongStream.range(FIRST_SEED, FIRST_SEED + WORLDS);
    }

    @BeforeAll
    void startOracle() throws SQLException {
        oracle = new Oracle();
    }

    @ParameterizedTest(name = "seed {0}")
    @MethodSource("seeds")
    void answersAgreeWithDuckDb(long seed, @TempDir(cleanup = CleanupMode.ON_SUCCESS) Path project)
            throws IOException, SQLException {
        Dice dice = new Dice(seed);
        World world = Worlds.random(dice, seed % LARGE_EVERY == 0);
        Loads loads = new Loads(world, dice, project);
        loads.write();
        oracle.load(world, project);
        List<String> failures = new ArrayList<>();
        try (Service service = Service.local(project)) {
            assertThat(loads.run(service)).isEmpty();
            Trial trial = new Trial(world, service, oracle);
            for (int i = 0; i < QUERIES; i++) {
                Query query = Queries.random(world, dice);
                try {
                    outcomes.add(trial.run(query));
                } catch (AssertionError failure) {
                    failures.add(query.text() + "\n" + failure.getMessage());
                }
            }
        }
        assertThat(failures)
                .withFailMessage(() -> "In " + project + "\n"
                        + world.schemaNames().stream().map(world::schema).collect(Collectors.joining())
                        + String.join("\n\n", failures))
                .isEmpty();
    }

    /** Agreement would mean little if most queries were skipped, refused or had no rows. */
    @AfterAll
    void enoughWasCompared() throws SQLException {
        oracle.close();
        if (WORLDS >= 10) {
            assertThat(Collections.frequency(outcomes, Outcome.SAME_ROWS)).isGreaterThan(outcomes.size() * 2 / 5);
            assertThat(Collections.frequency(outcomes, Outcome.BOTH_REFUSE)).isGreaterThan(outcomes.size() / 20);
        }
    }
}
