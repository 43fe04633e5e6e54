package org.mortise.cli.command;

import java.util.Optional;
import picocli.CommandLine.Option;

/** The options of the commands that promote drafts. */
final class SaveOptions {
    @Option(names = "-m", paramLabel = "NAME", description = "A name for the version.")
    private String name;

    @Option(names = "--yes", description = "Do not ask before deleting data of which there is no other copy.")
    private boolean yes;

    Optional<String> name() {
        return Optional.ofNullable(name);
    }

    boolean agreed() {
        return yes;
    }
}
