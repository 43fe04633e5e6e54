package org.mortise.service.versions;

import java.time.Instant;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A version or a draft revision.
 *
 * @param base the version that it was made from, or 0
 * @param own whether it is the open draft of the caller's working copy
 */
public record HistoryEntry(
        String schema,
        RevisionId id,
        Optional<String> name,
        String author,
        Instant saved,
        int base,
        State state,
        boolean own) {
    public enum State {
        /** The version that loads and queries use. */
        IN_USE,
        EARLIER,
        /** A version that removed the schema. */
        REMOVAL,
        /** An open draft that can be promoted. */
        VALID,
        INVALID,
        OBSOLETE,
        /** A draft revision that a later one follows. */
        EDITED,
        PROMOTED,
        DISCARDED,
        OVERWRITTEN,
        MERGED;

        public boolean isOpen() {
            return this == VALID || this == INVALID || this == OBSOLETE;
        }

        public String words() {
            return name().toLowerCase(Locale.ROOT).replace('_', ' ');
        }
    }

    public boolean isVersion() {
        return id.kind() == RevisionId.Kind.VERSION;
    }

    /** Whether each word is the entry's number, or is in its name, author or state, or begins its date. */
    public boolean matches(String search) {
        String text = String.join("\n", name.orElse(""), author, state.words()).toLowerCase(Locale.ROOT);
        return Stream.of(search.toLowerCase(Locale.ROOT).split("\\s+"))
                .allMatch(word -> text.contains(word)
                        || word.equals(id.toString())
                        || word.length() >= "2027".length() && saved.toString().startsWith(word));
    }
}
