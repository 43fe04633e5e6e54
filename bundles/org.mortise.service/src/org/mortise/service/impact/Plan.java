package org.mortise.service.impact;

import java.util.List;

/**
 * What saving a draft would change, and what that would cost.
 *
 * @param objects those that the draft changes, or whose data it outdates
 * @param uses the changed columns and tables that something depends on
 * @param waiting loads that are due whatever the draft says, and that {@link Impacts#apply} runs as well
 * @param losses a sentence for each only copy of data that the save would destroy
 */
public record Plan(List<Step> objects, List<Use> uses, List<Step> waiting, List<String> losses) {
    /** @param object with its schema in front */
    public record Step(String object, Need load, String reason) {}

    /** @param changed {@code SCHEMA.OBJECT.COLUMN}, or {@code SCHEMA.OBJECT} where all its rows change or go */
    public record Use(String changed, List<Dependent> dependents) {}

    public boolean needsLoad() {
        return objects.stream().anyMatch(step -> step.load() != Need.NONE);
    }
}
