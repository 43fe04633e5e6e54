package org.mortise.model;

import java.nio.file.Path;
import java.util.Optional;

/** The user's folder for what can be made or fetched again. The start scripts use the same one. */
public final class UserCache {
    private UserCache() {}

    public static Path folder() {
        return folder("XDG_CACHE_HOME", ".cache");
    }

    /** Mortise's part of one of the XDG base folders. */
    static Path folder(String variable, String inHome) {
        return pathIn(variable).orElseGet(() -> home().resolve(inHome)).resolve("mortise");
    }

    /** The shell's, which need not be the one that the account is registered with. */
    public static Path home() {
        return pathIn("HOME").orElseGet(() -> Path.of(System.getProperty("user.home")));
    }

    private static Optional<Path> pathIn(String variable) {
        return Optional.ofNullable(System.getenv(variable)).map(Path::of).filter(Path::isAbsolute);
    }
}
