package org.mortise.model;

import java.nio.file.Path;
import java.util.stream.Stream;

/** The user's folder for what can be made or fetched again. The start scripts use the same one. */
public final class UserCache {
    private UserCache() {}

    public static Path folder() {
        return folder("XDG_CACHE_HOME", ".cache");
    }

    /** Mortise's part of one of the XDG base folders. */
    static Path folder(String variable, String inHome) {
        return Stream.of(Path.of(variable(variable)), Path.of(variable("HOME"), inHome))
                .filter(Path::isAbsolute)
                .findFirst()
                .orElse(Path.of(System.getProperty("user.home"), inHome))
                .resolve("mortise");
    }

    private static String variable(String name) {
        return System.getenv().getOrDefault(name, "");
    }
}
