package org.mortise.store;

import org.mortise.model.MortiseException;

/** Refuses a version that was made from one which is no longer the newest. */
public final class ObsoleteBaseException extends MortiseException {
    private static final long serialVersionUID = 1L;

    public ObsoleteBaseException(String schemaName, int base, int newest) {
        super("the draft of " + schemaName + " is obsolete: it was made "
                + (base == 0 ? "before any version" : "from version " + base) + ", and version " + newest
                + " is now the newest; nothing was saved, so merge the draft or discard it");
    }
}
