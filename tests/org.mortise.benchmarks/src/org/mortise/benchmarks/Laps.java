package org.mortise.benchmarks;

import java.io.IOException;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/** The times of one contender's loads, by the clock and of all the process's threads together. */
final class Laps {
    private final String name;
    private final List<Double> times = new ArrayList<>();
    private Duration processorTime = Duration.ZERO;

    Laps(String name) {
        this.name = name;
    }

    void time(Stopwatch.Work work) throws IOException, SQLException {
        Duration before = usedSoFar();
        times.add(Stopwatch.millisecondsOf(work));
        processorTime = processorTime.plus(usedSoFar()).minus(before);
    }

    private static Duration usedSoFar() {
        return ProcessHandle.current().info().totalCpuDuration().orElseThrow();
    }

    int count() {
        return times.size();
    }

    static void printHeader() {
        Main.print("%n| Upsert from CSV | Loads | Median, ms | Mean, ms | Slowest, ms | Mean CPU, ms |");
        Main.print("|---|--:|--:|--:|--:|--:|");
    }

    void print() {
        double[] all = times.stream().mapToDouble(Double::doubleValue).toArray();
        Main.print(
                "| %s | %d | %.0f | %.0f | %.0f | %d |",
                name,
                all.length,
                new Stopwatch(0, all.length).medianOf(all),
                Arrays.stream(all).average().orElseThrow(),
                Collections.max(times),
                processorTime.toMillis() / all.length);
    }
}
