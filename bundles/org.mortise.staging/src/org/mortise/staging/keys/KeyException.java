package org.mortise.staging.keys;

import org.mortise.model.MortiseException;

/** The encryption key is missing, unreadable or not the one that the data needs. No load mends that. */
public final class KeyException extends MortiseException {
    private static final long serialVersionUID = 1L;

    KeyException(String message) {
        super(message);
    }

    KeyException(String message, Throwable cause) {
        super(message, cause);
    }
}
