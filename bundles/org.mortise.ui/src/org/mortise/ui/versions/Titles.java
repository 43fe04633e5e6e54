package org.mortise.ui.versions;

import java.util.Locale;
import org.mortise.service.versions.HistoryEntry;
import org.mortise.service.versions.HistoryEntry.State;
import org.mortise.ui.look.Icons;

/** What the designer calls the entries of a history. */
final class Titles {
    private Titles() {}

    static String capital(String words) {
        return words.substring(0, 1).toUpperCase(Locale.ROOT) + words.substring(1);
    }

    static String of(HistoryEntry entry) {
        return (entry.isVersion() ? "Version " : "Draft ")
                + entry.id()
                + (entry.own() ? " (yours)" : "")
                + entry.name().map(name -> ": " + name).orElse("");
    }

    static String stateOf(HistoryEntry entry) {
        return entry.state() == State.EARLIER ? "" : capital(entry.state().words());
    }

    static Icons iconOf(HistoryEntry entry) {
        return switch (entry.state()) {
            case IN_USE -> Icons.OK;
            case EARLIER -> Icons.SCHEMA;
            case REMOVAL -> Icons.DELETE;
            case VALID -> Icons.EDIT;
            case INVALID -> Icons.ERROR;
            case OBSOLETE -> Icons.WARNING;
            case EDITED, PROMOTED, DISCARDED, OVERWRITTEN, MERGED -> Icons.TEXT;
        };
    }
}
