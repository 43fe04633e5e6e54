package org.mortise.model;

import java.nio.file.Path;
import java.util.stream.Stream;

/** The user's folder for what can be made or fetched again. The start scripts use the same one. */
public final class UserCache {
    private UserCache() {}

    public static Path folder() {
        return Stream.of(Path.of(variable("XDG_CACHE_HOME")), Path.of(variable("HOME"), ".cache"))
                .filter(Path::isAbsolute)
                .findFirst()
                .orElse(Path.of(System.getProperty("user.home"), ".cache"))
                .resolve("mortise");
    }

    private static String variable(String name) {
        return System.getenv().getOrDefault(name, "");
    }
}
