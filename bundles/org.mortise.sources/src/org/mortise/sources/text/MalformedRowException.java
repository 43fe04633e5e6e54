package org.mortise.sources.text;

import java.util.List;
import java.util.Optional;
import org.mortise.model.MortiseException;
import org.mortise.sources.BadRow;

/** A row that cannot be cut into the right fields. */
public final class MalformedRowException extends MortiseException {
    private static final long serialVersionUID = 1L;

    private final long line;
    private final boolean aboutQuotes;
    private final transient BadRow row;

    public MalformedRowException(String file, long line, String text, String cause, boolean aboutQuotes) {
        super(file + ":" + line + ": " + cause);
        this.line = line;
        this.aboutQuotes = aboutQuotes;
        row = new BadRow(file, line, text, List.of(new BadRow.Fault(line, Optional.empty(), cause)));
    }

    public BadRow row() {
        return row;
    }

    public long line() {
        return line;
    }

    public boolean isAboutQuotes() {
        return aboutQuotes;
    }
}
