package org.mortise.service.tests.oracle;

import java.util.Objects;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The clauses that change how a table is kept and must change no answer. They follow from the table alone. */
final class Storage {
    private Storage() {}

    static String of(Table table) {
        Dice dice = diceOf(table, "");
        if (isOrdinary(table)) {
            return "";
        }
        String partition = Stream.generate(
                        () -> dice.among(table.storedColumns()).name())
                .limit(dice.below(3))
                .distinct()
                .collect(Collectors.joining(", "));
        return (partition.isEmpty() ? "" : " partition by " + partition) + (dice.percent(50) ? " not optimized" : "");
    }

    static String of(Table table, Column column) {
        Dice dice = diceOf(table, column.name());
        return isOrdinary(table) ? "" : (dice.percent(60) ? " index" : "") + (dice.percent(20) ? " encrypted" : "");
    }

    private static boolean isOrdinary(Table table) {
        return diceOf(table, "ordinary").percent(45);
    }

    private static Dice diceOf(Table table, String purpose) {
        return new Dice(new SplittableRandom(
                        Objects.hash(table.name(), table.rows(), table.columns().size(), purpose))
                .nextLong());
    }
}
