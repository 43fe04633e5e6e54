package org.mortise.sources.server;

import java.time.Duration;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.mortise.model.Cancellation;
import org.mortise.model.CancelledException;
import org.mortise.model.MortiseException;

/** Waits for a server in a way that the user can stop. */
public final class Waiting {
    public static final Duration GLANCE = Duration.ofMillis(50);

    private Waiting() {}

    /** @throws ExecutionException with the checked exception or the failure of a library that ended the work */
    public static <T> T on(Future<T> work, Cancellation cancellation) throws ExecutionException {
        while (true) {
            cancellation.check();
            try {
                return work.get(GLANCE.toMillis(), TimeUnit.MILLISECONDS);
            } catch (TimeoutException _) {
                // It is time to look at the cancellation again.
            } catch (InterruptedException _) {
                Thread.currentThread().interrupt();
                throw new CancelledException();
            } catch (ExecutionException failure) {
                switch (failure.getCause()) {
                    case MortiseException own -> throw own;
                    case VirtualMachineError error -> throw error;
                    default -> throw failure;
                }
            }
        }
    }

    /** For work that notices a stop by itself, and throws nothing checked. */
    public static <T> T on(Future<T> work) {
        try {
            return on(work, Cancellation.NEVER);
        } catch (ExecutionException failure) {
            throw new IllegalStateException(failure.getCause());
        }
    }

    /** Runs on a thread of its own, which does not keep the process alive. */
    public static <T> CompletableFuture<T> start(Callable<T> work) {
        CompletableFuture<T> result = new CompletableFuture<>();
        Thread.ofPlatform().name("mortise-database").daemon().start(() -> {
            try {
                result.complete(work.call());
            } catch (Exception | Error failure) {
                result.completeExceptionally(failure);
            }
        });
        return result;
    }
}
