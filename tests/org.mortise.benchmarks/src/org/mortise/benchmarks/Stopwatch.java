package org.mortise.benchmarks;

import java.io.IOException;
import java.sql.SQLException;
import java.util.Arrays;

/** Times every contender in the same way. */
record Stopwatch(int warmUps, int repetitions) {
    interface Work {
        void run() throws IOException, SQLException;
    }

    static double millisecondsOf(Work work) throws IOException, SQLException {
        long start = System.nanoTime();
        work.run();
        return (System.nanoTime() - start) / 1e6;
    }

    double medianMilliseconds(Contender contender, String query) throws IOException, SQLException {
        double[] times = new double[warmUps + repetitions];
        for (int i = 0; i < times.length; i++) {
            times[i] = millisecondsOf(() -> contender.ask(query, _ -> {}));
        }
        return medianOf(times);
    }

    /** @param times those of the warm-ups first */
    double medianOf(double[] times) {
        Arrays.sort(times, warmUps, times.length);
        return (times[warmUps + (repetitions - 1) / 2] + times[warmUps + repetitions / 2]) / 2;
    }
}
