package org.mortise.staging;

import java.io.IOException;
import java.util.Optional;
import org.mortise.model.MortiseException;

/** A file could not be written. That is no fault of the table at hand, so it ends a whole job. */
public final class WriteException extends MortiseException {
    private static final long serialVersionUID = 1L;

    WriteException(String message, IOException cause) {
        super(message, cause);
    }

    /** The failed write that a failure is, or goes back to. */
    public static Optional<WriteException> behind(Throwable failure) {
        return failure instanceof WriteException write
                ? Optional.of(write)
                : Optional.ofNullable(failure.getCause()).flatMap(WriteException::behind);
    }
}
