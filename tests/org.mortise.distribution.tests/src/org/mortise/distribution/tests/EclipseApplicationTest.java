package org.mortise.distribution.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The OSGi test: the Eclipse application as users download it, with each bundle under its own class loader. */
class EclipseApplicationTest extends InstalledProduct {
    @TempDir
    private static Path installation;

    private static Path script;

    @BeforeAll
    static void install() throws IOException, InterruptedException {
        boolean mac = OS.MAC.isCurrentOs();
        assumeTrue(
                System.getProperty("os.arch").equals(mac ? "aarch64" : "amd64"),
                "the application is not built for this processor");
        Path archive = Built.application(mac ? "macos-aarch64.tar.gz" : "linux-x86_64.tar.gz");
        script = Built.unpack(archive, installation)
                .resolve(mac ? "Mortise.app/Contents/MacOS/mortise" : "mortise/mortise");
    }

    @Override
    ProcessBuilder command(Map<String, String> environment, String... arguments) {
        return Run.command(work, environment, script.toString(), arguments);
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aReadOnlyInstallationKeepsItsStateInTheCache() throws IOException, InterruptedException {
        Path configuration = script.resolveSibling("configuration");
        ProcessBuilder command =
                command(Map.of("XDG_CACHE_HOME", work.resolve("my cache").toString()), "--version");
        if (System.getProperty("user.name").equals("root")) {
            // Or root would write there all the same.
            command.command().addAll(0, List.of("setpriv", "--bounding-set=-dac_override", "--inh-caps=-dac_override"));
        }
        Set<PosixFilePermission> usual = Files.getPosixFilePermissions(configuration);
        Files.setPosixFilePermissions(configuration, PosixFilePermissions.fromString("r-xr-xr-x"));
        try {
            assertThat(Run.of(command).succeeded().out()).containsIgnoringCase("mortise");
        } finally {
            Files.setPosixFilePermissions(configuration, usual);
        }

        assertThat(work.resolve("my cache/mortise/equinox")).isNotEmptyDirectory();
    }
}
