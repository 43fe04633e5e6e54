package org.mortise.testing;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/** A server on loopback that a script of releng/ runs, from its first use until this process ends. */
public record TestServer(int port, Process process) {
    public static final String SPARK = "spark";
    public static final String CASSANDRA = "cassandra";

    private static final String SCRIPT = "releng/database";
    private static final Map<String, TestServer> RUNNING = new HashMap<>();

    public static synchronized TestServer of(String product) {
        return RUNNING.computeIfAbsent(product, TestServer::start);
    }

    /** The top of the checkout. */
    public static Path checkout() {
        return Stream.iterate(Path.of("").toAbsolutePath(), Objects::nonNull, Path::getParent)
                .filter(folder -> Files.exists(folder.resolve(SCRIPT)))
                .findFirst()
                .orElseThrow(() -> new IllegalStateException("run this inside a checkout, which has " + SCRIPT));
    }

    /** A port of loopback that nothing listens on. */
    public static int freePort() {
        try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            return socket.getLocalPort();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private static TestServer start(String product) {
        int port = freePort();
        try {
            Process process = new ProcessBuilder(
                            checkout()
                                    .resolve(Set.of(SPARK, CASSANDRA).contains(product) ? "releng/" + product : SCRIPT)
                                    .toString(),
                            product,
                            "" + port,
                            "" + freePort())
                    .redirectErrorStream(true)
                    .start();
            BufferedReader output = process.inputReader(StandardCharsets.UTF_8);
            StringBuilder said = new StringBuilder();
            for (String line = output.readLine(); !"ready".equals(line); line = output.readLine()) {
                if (line == null) {
                    throw new IllegalStateException(product + " did not start:\n" + said);
                }
                said.append(line).append('\n');
            }
            return new TestServer(port, process);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
