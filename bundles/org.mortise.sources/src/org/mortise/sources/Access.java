package org.mortise.sources;

import java.nio.file.Path;
import java.util.Optional;
import org.mortise.model.schema.ServerSource;

/**
 * The one place that decides where a source's connections go, with which password and driver. Nothing connects to a
 * database without asking here, so whoever runs sources for others restricts them here.
 */
@FunctionalInterface
public interface Access {
    /** @throws MortiseException if the password cannot be had, or the source may not be used */
    Login admit(ServerSource source, Path projectFolder);

    /**
     * @param source its name, for messages
     * @param url holds no secret; a file in it has an absolute path
     * @param driver a jar or a folder of jars, to be used in place of the included drivers
     */
    record Login(String source, String url, Optional<String> user, Optional<String> password, Optional<Path> driver) {
        /** What a driver said, which may quote what it was given. */
        public String withoutPassword(String message) {
            return password.filter(secret -> !secret.isEmpty())
                    .map(secret -> message.replace(secret, "***"))
                    .orElse(message);
        }

        @Override
        public String toString() {
            return "source " + source + " (" + url + ")";
        }
    }
}
