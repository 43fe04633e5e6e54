package org.mortise.service.versions;

import java.util.List;
import java.util.Locale;
import org.mortise.service.Diagnostic;

/**
 * How two states of a schema differ.
 *
 * @param syntaxErrors where a draft has any, the texts can be compared but the models cannot
 */
public record Difference(
        String schema, Snapshot from, Snapshot to, List<ModelChange> changes, List<Diagnostic> syntaxErrors) {
    public enum Kind {
        ADDED,
        REMOVED,
        RENAMED,
        CHANGED;

        public String words() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /**
     * @param element such as {@code table} or {@code join}
     * @param name such as {@code shop.orders.amount}
     * @param clause what changed about the element; this and the values are empty where there is nothing to say
     * @param line where the element is in the later text or, if it was removed, in the earlier
     */
    public record ModelChange(
            Kind kind, String element, String name, String clause, String before, String after, int line) {}

    public boolean textsDiffer() {
        return !from.file().text().equals(to.file().text());
    }
}
