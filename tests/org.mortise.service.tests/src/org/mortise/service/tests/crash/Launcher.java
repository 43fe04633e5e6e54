package org.mortise.service.tests.crash;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.lang.management.ManagementFactory;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.spi.ToolProvider;

/** Starts victims as cheaply as a JVM can: with the quick JIT only, and their classes from an archive. */
final class Launcher {
    private static final String INHERITED = "--(add-opens|enable-native-access|sun-misc-unsafe).*|-D(org|guice).*";
    private static final int PATIENCE_MILLIS = 300_000;

    private final List<String> command = new ArrayList<>();

    record Started(Process process, BufferedReader lines) implements AutoCloseable {
        @Override
        public void close() throws IOException {
            process.destroyForcibly();
            lines.close();
        }
    }

    /** @param thorough spends longer on the archive, to save time at every start */
    Launcher(Path folder, Life life, boolean thorough) throws IOException, InterruptedException {
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        ManagementFactory.getRuntimeMXBean().getInputArguments().stream()
                .filter(option -> option.matches(INHERITED))
                .forEach(command::add);
        command.addAll(List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-Xms128m"));
        command.addAll(List.of("-Xlog:disable", "-cp", classPathOfJars(folder)));

        Path archive = folder.resolve("classes.archive");
        Path trial = Files.createDirectory(folder.resolve("training"));
        life.copyBefore(Step.FIRST_SAVE, projectIn(trial));
        String recording = thorough ? "-XX:AOTCacheOutput=" : "-XX:ArchiveClassesAtExit=";
        try (Started training = start(trial, Step.FIRST_SAVE, recording + archive)) {
            training.process().getOutputStream().close();
            assertThat(training.process().waitFor())
                    .as(Files.readString(errorsIn(trial)))
                    .isZero();
        }
        command.add((thorough ? "-XX:AOTCache=" : "-XX:SharedArchiveFile=") + archive);
    }

    /** Only classes in jars can be archived. */
    private static String classPathOfJars(Path folder) {
        List<String> jars = new ArrayList<>();
        for (String entry : System.getProperty("java.class.path").split(File.pathSeparator)) {
            if (Files.isDirectory(Path.of(entry))) {
                String jar = folder.resolve(jars.size() + ".jar").toString();
                StringWriter said = new StringWriter();
                PrintWriter messages = new PrintWriter(said);
                assertThat(ToolProvider.findFirst("jar")
                                .orElseThrow()
                                .run(messages, messages, "c0Mf", jar, "-C", entry, "."))
                        .as(said.toString())
                        .isZero();
                jars.add(jar);
            } else if (Files.isRegularFile(Path.of(entry))) {
                jars.add(entry);
            }
        }
        return String.join(File.pathSeparator, jars);
    }

    static Path projectIn(Path trial) {
        return trial.resolve("project");
    }

    static Path errorsIn(Path trial) {
        return trial.resolve("errors");
    }

    Started start(Path trial, Step first, String... options) throws IOException {
        try (ServerSocket server = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            List<String> line = new ArrayList<>(command);
            line.addAll(List.of(options));
            line.addAll(List.of("-Djava.io.tmpdir=" + trial, Victim.class.getName()));
            line.addAll(List.of(projectIn(trial).toString(), first.name(), String.valueOf(server.getLocalPort())));
            Process process = new ProcessBuilder(line)
                    .redirectErrorStream(true)
                    .redirectOutput(errorsIn(trial).toFile())
                    .start();
            CompletableFuture.delayedExecutor(PATIENCE_MILLIS, TimeUnit.MILLISECONDS)
                    .execute(process::destroy);
            server.setSoTimeout(PATIENCE_MILLIS);
            return new Started(
                    process,
                    new BufferedReader(
                            new InputStreamReader(server.accept().getInputStream(), StandardCharsets.UTF_8)));
        }
    }
}
