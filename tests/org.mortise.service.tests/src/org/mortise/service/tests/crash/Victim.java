package org.mortise.service.tests.crash;

import java.io.IOException;
import java.io.PrintWriter;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import org.mortise.service.Service;
import org.mortise.staging.Disk;

/** The process that is killed. It runs a project's steps from a given one on, and tells its parent what it does. */
public final class Victim {
    static final String BEGIN = "BEGIN ";
    static final String END = "END";

    private Victim() {}

    public static void main(String[] arguments) throws IOException {
        Path project = Path.of(arguments[0]);
        try (Socket socket = new Socket(InetAddress.getLoopbackAddress(), Integer.parseInt(arguments[2]));
                PrintWriter parent = new PrintWriter(socket.getOutputStream(), true, StandardCharsets.UTF_8);
                Service service = Service.local(project)) {
            socket.setTcpNoDelay(true);
            Service.warmUp();
            for (Step step : EnumSet.range(Step.valueOf(arguments[1]), Step.STAGING_LOAD)) {
                step.prepare(project);
                // Starts the language and the store, so that no kill is spent on that.
                service.check(Step.CALL);
                parent.println(BEGIN + step);
                Disk.observe(
                        (operation, path) -> parent.println(Life.describe(operation, path)), () -> run(step, service));
                parent.println(END);
            }
            System.in.readAllBytes();
        }
    }

    private static void run(Step step, Service service) {
        List<String> errors = step.run(service);
        if (!errors.isEmpty()) {
            throw new IllegalStateException(errors.toString());
        }
    }
}
