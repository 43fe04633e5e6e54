package org.mortise.staging;

import java.util.Objects;
import java.util.Optional;

/**
 * Something that the engine computed from staged rows: what a load filter keeps, a formula's values or a join index.
 * It is found by its recipe alone, so it can never answer for other inputs or another definition.
 *
 * @param id names its engine file
 * @param recipe how it is computed, in terms of the ids of its inputs and with no name from the model
 * @param figures null unless it is a join index
 * @param failure null unless the recipe fails on some row, in which case there is no file
 * @param key the id of the key that all of its file is encrypted with, or null
 */
public record Artefact(String id, String recipe, int rows, JoinFigures figures, String failure, String key) {
    public Artefact {
        DataFolder.checkId(id);
        Objects.requireNonNull(recipe);
    }

    public static Artefact of(String id, String recipe, int rows) {
        return new Artefact(id, recipe, rows, null, null, null);
    }

    public static Artefact failed(String id, String recipe, String failure) {
        return new Artefact(id, recipe, 0, null, failure, null);
    }

    public Artefact with(JoinFigures found) {
        return new Artefact(id, recipe, rows, found, failure, key);
    }

    public Artefact encryptedWith(Optional<String> keyId) {
        return new Artefact(id, recipe, rows, figures, failure, keyId.orElse(null));
    }
}
