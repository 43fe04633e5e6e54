package org.mortise.model;

import java.nio.file.Path;

/** The user's folder for what belongs to no project and cannot be made again. */
public final class UserConfiguration {
    /** A system property that names another folder. */
    public static final String PROPERTY = "mortise.configuration";

    private UserConfiguration() {}

    public static Path folder() {
        String named = System.getProperty(PROPERTY);
        return named == null
                ? UserCache.folder("XDG_CONFIG_HOME", ".config")
                : Path.of(named).toAbsolutePath();
    }
}
