package org.mortise.sources.detect;

import java.util.Optional;
import org.eclipse.emf.ecore.EObject;

/** One line for the user, which names the file, table or column that it is about. */
public record Note(Kind kind, Optional<EObject> element, String message) {
    /** How much a note matters, from most to least. */
    public enum Kind {
        /** A file could not be read, and the schema has no table for it. */
        SKIPPED,
        /** The data allows more than one reading, and the user should choose or check. */
        UNSURE,
        INFO
    }

    static Note skipped(String what, String cause) {
        return new Note(Kind.SKIPPED, Optional.empty(), "no table for " + what + ": " + cause);
    }

    static Note unsure(EObject element, String message) {
        return new Note(Kind.UNSURE, Optional.of(element), message);
    }

    static Note info(EObject element, String message) {
        return new Note(Kind.INFO, Optional.of(element), message);
    }
}
