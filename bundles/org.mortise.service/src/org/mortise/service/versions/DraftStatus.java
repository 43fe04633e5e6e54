package org.mortise.service.versions;

import java.util.List;

/**
 * How a schema's file stands to its saved versions.
 *
 * @param schema the name that its history has
 * @param base the version that the file was made from, or 0
 * @param newest the newest version, or 0
 * @param otherAuthors those who have a draft of the schema in another working copy
 */
public record DraftStatus(String schema, String fileName, Mode mode, int base, int newest, List<String> otherAuthors) {
    public enum Mode {
        /** The file is the newest version. */
        SAVED,
        /** It differs from the newest version, which is its base. */
        DRAFT,
        /** It has no saved version. */
        NEW,
        /** It differs from its base, which is no longer the newest version. */
        OBSOLETE,
        /** It is an older version, unchanged; or the schema was added elsewhere, and has no file here yet. */
        BEHIND,
        /** The file is gone, and the next save removes the schema. */
        DELETED,
        /** Only its history is left. */
        REMOVED
    }

    /** Whether a save has something to do about it, if only to refuse it. */
    public boolean isDraft() {
        return mode == Mode.DRAFT || mode == Mode.NEW || mode == Mode.OBSOLETE || mode == Mode.DELETED;
    }

    public boolean differs() {
        return isDraft() || mode == Mode.BEHIND;
    }

    public boolean canMerge() {
        return mode == Mode.OBSOLETE || mode == Mode.BEHIND;
    }
}
