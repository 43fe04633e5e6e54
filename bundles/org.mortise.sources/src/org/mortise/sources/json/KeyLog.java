package org.mortise.sources.json;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.mortise.sources.csv.Tokenizer;

/** Keys in the order in which a file first has them, whichever threads meet them. */
final class KeyLog {
    private final Map<String, Sighting> sightings = new HashMap<>();
    private long count;

    private record Sighting(long line, long number) {}

    synchronized void add(String key, long line) {
        if (sightings.size() <= Tokenizer.MAX_COLUMNS) {
            sightings.merge(
                    key, new Sighting(line, count++), (known, other) -> other.line() < known.line() ? other : known);
        }
    }

    synchronized List<String> keys() {
        Comparator<Sighting> order = Comparator.comparingLong(Sighting::line).thenComparingLong(Sighting::number);
        return sightings.keySet().stream()
                .sorted(Comparator.comparing(sightings::get, order))
                .toList();
    }
}
