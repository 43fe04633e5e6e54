package org.mortise.engine.storage;

import java.util.Optional;
import org.mortise.staging.Artefact;

/**
 * What a new artefact must hide.
 *
 * @param keyId present if it derives from an encrypted column
 * @param discreet whether its messages must show no values, as also where they would name a row by an encrypted key
 */
public record Secrecy(Optional<String> keyId, boolean discreet) {
    Artefact appliedTo(Artefact artefact) {
        Artefact encrypted = artefact.encryptedWith(keyId);
        return discreet && artefact.figures() != null
                ? encrypted.with(artefact.figures().withoutExamples())
                : encrypted;
    }
}
