package org.mortise.service.impact;

import java.util.Locale;

/** The load that an object needs. A later one includes the earlier ones. */
public enum Need {
    NONE,
    STAGING,
    FULL;

    public String word() {
        return name().toLowerCase(Locale.ROOT);
    }

    public boolean exceeds(Need other) {
        return compareTo(other) > 0;
    }
}
