package org.mortise.staging;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** An engine file that holds only changed rows, and so needs the one that it lies over. */
public record Patch(String id, String over) {
    public Patch {
        DataFolder.checkId(id);
        DataFolder.checkId(over);
    }

    /** The patches that these files are, and those beneath them. */
    static List<Patch> neededBy(Set<String> ids, List<Patch> oldestFirst) {
        Set<String> needed = new HashSet<>(ids);
        List<Patch> kept = new ArrayList<>();
        for (Patch patch : oldestFirst.reversed()) {
            if (needed.contains(patch.id())) {
                needed.add(patch.over());
                kept.add(patch);
            }
        }
        return kept.reversed();
    }
}
