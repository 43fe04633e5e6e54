package org.mortise.service.tests.databases;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;

/** Passes connections on to a server of the tests, and cuts each once the server has sent too much. */
final class Cable implements AutoCloseable {
    private final ServerSocket listener = new ServerSocket(0, 0, InetAddress.getLoopbackAddress());
    private volatile long limit = Long.MAX_VALUE;

    Cable(int serverPort) throws IOException {
        Thread.ofVirtual().start(() -> {
            try {
                while (true) {
                    Socket client = listener.accept();
                    Socket server = new Socket(InetAddress.getLoopbackAddress(), serverPort);
                    Thread.ofVirtual().start(() -> pass(client, server, Long.MAX_VALUE));
                    Thread.ofVirtual().start(() -> pass(server, client, limit));
                }
            } catch (IOException _) {
                // The cable was closed.
            }
        });
    }

    private static void pass(Socket from, Socket to, long most) {
        try (from;
                to) {
            to.setTcpNoDelay(true);
            byte[] buffer = new byte[8192];
            long passed = 0;
            for (int count; passed < most && (count = from.getInputStream().read(buffer)) >= 0; passed += count) {
                to.getOutputStream().write(buffer, 0, count);
            }
        } catch (IOException _) {
            // The other direction ended first.
        }
    }

    int port() {
        return listener.getLocalPort();
    }

    void cutAfter(long bytes) {
        limit = bytes;
    }

    @Override
    public void close() throws IOException {
        listener.close();
    }
}
