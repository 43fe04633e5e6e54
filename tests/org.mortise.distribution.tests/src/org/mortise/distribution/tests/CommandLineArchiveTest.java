package org.mortise.distribution.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The command-line archive, unpacked elsewhere and started through a symbolic link. */
class CommandLineArchiveTest extends InstalledProduct {
    @TempDir
    private static Path installation;

    private static Path link;

    /** The first command makes the class cache in the background, which must be over before the folder can go. */
    @BeforeAll
    static void installAndStartOnce() throws IOException, InterruptedException {
        Path script = Built.unpack(Built.commandLine(".tar.gz"), installation).resolve("mortise/bin/mortise");
        link = Files.createSymbolicLink(installation.resolve("mortise"), installation.relativize(script));
        assertThat(Run.of(commandIn(installation, Map.of(), "--version"))
                        .succeeded()
                        .err())
                .isEmpty();
        Built.awaitClassCache(installation.resolve("cache"));
    }

    private static ProcessBuilder commandIn(Path folder, Map<String, String> environment, String... arguments) {
        Map<String, String> complete = new HashMap<>(environment);
        complete.putIfAbsent("XDG_CACHE_HOME", installation.resolve("cache").toString());
        return Run.command(folder, complete, link.toString(), arguments);
    }

    @Override
    ProcessBuilder command(Map<String, String> environment, String... arguments) {
        return commandIn(work, environment, arguments);
    }

    @Test
    void saysThatItHasNoDesigner() throws IOException, InterruptedException {
        Run run = mortise(Map.of(), "ui");

        assertThat(run.status()).isEqualTo(1);
        assertThat(run.err()).contains("the command line alone");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void theDemoOpensTheDesignerOnlyWithADisplay() throws IOException, InterruptedException {
        Path designer = Files.writeString(work.resolve("designer"), "#!/bin/sh\necho \"designer $*\"\n");
        Files.setPosixFilePermissions(designer, PosixFilePermissions.fromString("rwx------"));
        Map<String, String> blind = Map.of("MORTISE_DESIGNER", designer.toString());
        Map<String, String> seeing = Map.of("MORTISE_DESIGNER", designer.toString(), "DISPLAY", "unused");

        assertThat(mortise(blind, "demo").succeeded().out()).doesNotContain("designer --");
        assertThat(mortise(seeing, "demo").succeeded().out())
                .endsWith("designer --detach --project " + work.toRealPath().resolve("mortise-demo") + "\n");
    }

    @Test
    void laterCommandsStartFromTheClassCache() throws IOException, InterruptedException {
        Run run = mortise(Map.of("MORTISE_JAVA_OPTS", "-Xlog:class+load"), "--version");

        assertThat(run.out())
                .contains(
                        "org.mortise.cli.Main source: shared objects file",
                        "picocli.CommandLine source: shared objects file",
                        "InternalMortiseParser source: shared objects file");
    }

    @Test
    void aLoadTakesItsNativeLibrariesFromTheCache() throws IOException, InterruptedException {
        Run run = mortise(Map.of("MORTISE_JAVA_OPTS", "-Xlog:library"), "demo").succeeded();

        assertThat(run.out().lines().filter(line -> line.matches(".*Loaded library .*(snappyjava|sqlitejdbc).*")))
                .hasSize(2)
                .allMatch(line -> line.contains(installation.getFileName() + "/cache/mortise/classes/"));
    }

    @Test
    void theCommandWordAloneChoosesHowJavaCompiles() throws IOException, InterruptedException {
        String ofLoads = "-XX:Tier4BackEdgeThreshold";
        String ofAllButServers = "-XX:Tier3InvocationThreshold";

        assertThat(flagsFor("-C", "load", "query", "select load where kind = ' serve '"))
                .contains(ofAllButServers)
                .doesNotContain(ofLoads);
        assertThat(flagsFor("--user", "serve", "-C=.", "load")).contains(ofLoads, ofAllButServers);
        assertThat(flagsFor("serve", "-C", "load"))
                .contains("-XX:Tier4InvocationThreshold=5000 ")
                .doesNotContain(ofLoads, ofAllButServers);
    }

    /** Java prints its flags, and ends before the command runs. */
    private String flagsFor(String... arguments) throws IOException, InterruptedException {
        return mortise(Map.of("MORTISE_JAVA_OPTS", "-XX:+PrintCommandLineFlags --dry-run"), arguments)
                .succeeded()
                .out();
    }

    @Test
    void aClassCacheThatDoesNotFitOrCannotBeMadeIsNotMissed() throws IOException, InterruptedException {
        Run usual = mortise(Map.of(), "--version");

        assertThat(mortise(Map.of("MORTISE_JAVA_OPTS", "-Xmx40g"), "--version")).isEqualTo(usual);
        assertThat(mortise(Map.of("XDG_CACHE_HOME", "/dev/null"), "--version")).isEqualTo(usual);
        assertThat(mortise(Map.of("MORTISE_JAVA_OPTS", "-Xshare:off"), "--version"))
                .isEqualTo(usual);
    }

    @Test
    void aClassCacheThatWasCutShortIsNotUsed() throws IOException, InterruptedException {
        Path classes = installation.resolve("cache/mortise/classes");
        String name = Built.names(classes).getFirst();
        Path copy =
                Files.createDirectories(work.resolve("cache/mortise/classes").resolve(name));
        for (String file : Built.names(classes.resolve(name))) {
            try (InputStream content =
                    Files.newInputStream(classes.resolve(name).resolve(file))) {
                Files.write(copy.resolve(file), content.readNBytes(300_000));
            }
        }
        // As if another command were making it anew, so that this one leaves nothing running.
        Files.createDirectory(copy.resolveSibling(name + ".work"));
        Files.writeString(work.resolve("shop.schema"), "schema shop\n");

        Run run = mortise(Map.of("XDG_CACHE_HOME", work.resolve("cache").toString()), "save");

        assertThat(run.succeeded().out()).contains("shop");
    }
}
