package org.mortise.sources;

import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import org.mortise.model.MortiseException;
import org.mortise.model.ServerUrl;
import org.mortise.model.schema.JdbcSource;
import org.mortise.model.schema.Named;
import org.mortise.model.schema.Password;
import org.mortise.model.schema.ServerSource;

/** Lets the user of this process reach any database, with the passwords that the process has. */
public record LocalAccess(Function<Password, String> passwords) implements Access {
    public static final LocalAccess USUAL = new LocalAccess(LocalAccess::lookUp);

    /** Like the environment, a secure storage belongs to the process. Only the designer has one. */
    private static volatile Optional<Function<String, Optional<String>>> storage = Optional.empty();

    public static void useStorage(Function<String, Optional<String>> entries) {
        storage = Optional.of(entries);
    }

    /** For a password that was just typed, and is kept nowhere yet. */
    public static LocalAccess withPassword(String password) {
        return new LocalAccess(_ -> password);
    }

    @Override
    public Login admit(ServerSource source, Path projectFolder) {
        ServerUrl url = ServerUrl.parse(source.getUrl());
        if (url.hasSecret()) {
            throw new MortiseException("the URL of source " + source.getName()
                    + " holds a password; take it out, and write password env 'VARIABLE' after the URL");
        }
        Optional<String> driver = Optional.ofNullable(source instanceof JdbcSource jdbc ? jdbc.getDriver() : null);
        return new Login(
                source.getName(),
                url.file()
                        .map(file -> ServerUrl.SQLITE + existing(projectFolder, file, "the database"))
                        .orElse(url.address()),
                Optional.ofNullable(source.getUser()).or(url::user),
                Optional.ofNullable(source.getPassword()).map(passwords),
                driver.map(jar -> existing(projectFolder, jar, "the driver")));
    }

    private static Path existing(Path folder, String path, String what) {
        try {
            Path file = folder.resolve(path).toAbsolutePath().normalize();
            if (!Files.exists(file)) {
                throw new MortiseException(what + " " + file + " does not exist");
            }
            return file;
        } catch (InvalidPathException invalid) {
            throw new MortiseException(what + " has no valid path: " + invalid.getReason(), invalid);
        }
    }

    private static String lookUp(Password password) {
        String entry = password.getEntry();
        String owner = "the password of " + (password.eContainer() instanceof ServerSource ? "source " : "")
                + ((Named) password.eContainer()).getName();
        return switch (password.getKeeper()) {
            case ENV ->
                Optional.ofNullable(System.getenv(entry))
                        .orElseThrow(() -> new MortiseException(
                                owner + " is missing; set the environment variable " + entry + " to it"));
            case STORED -> {
                String variable = "MORTISE_PASSWORD_" + variableName(entry);
                yield storage.flatMap(entries -> entries.apply(entry))
                        .or(() -> Optional.ofNullable(System.getenv(variable)))
                        .orElseThrow(() -> new MortiseException(owner
                                + (storage.isPresent()
                                        ? " is not stored on this machine; enter it under Settings > Sources"
                                        : " is in the designer's secure storage, which the command line does not"
                                                + " open; set the environment variable " + variable + " to it")));
            }
        };
    }

    public static String variableName(String name) {
        return name.toUpperCase(Locale.ROOT).replaceAll("[^A-Z0-9]", "_");
    }
}
