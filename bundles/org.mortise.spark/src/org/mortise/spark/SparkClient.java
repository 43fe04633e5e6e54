package org.mortise.spark;

import com.google.common.util.concurrent.Uninterruptibles;
import java.lang.reflect.InvocationTargetException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.mortise.model.AddOn;
import org.mortise.model.Cancellation;
import org.mortise.model.CancelledException;

/** A session of Spark Connect's client. The client is an add-on, so its few calls go by reflection. */
public final class SparkClient implements AutoCloseable {
    public static final AddOn ADD_ON = new AddOn("spark", "4.3.0", SparkClient.class.getResource("client.xml"));

    private static final String PACKAGE = "org.apache.spark.sql.connect.";
    private static final int POLL_MILLIS = 100;
    private static final int PARTING_SECONDS = 10;

    /** About five seconds' worth. By default the client would try for ten minutes. */
    private static final int RETRIES = 4;

    private static ClassLoader libraries;

    private final String url;
    private final Cancellation cancellation;
    private final ExecutorService threads;
    private final Object session;

    SparkClient(String url, Cancellation cancellation) {
        this.url = url;
        this.cancellation = cancellation;
        ClassLoader loader = libraries();
        threads = Executors.newCachedThreadPool(work -> {
            Thread thread = Thread.ofPlatform().name("mortise-spark").daemon().unstarted(work);
            thread.setContextClassLoader(loader);
            return thread;
        });
        session = await(threads.submit(() -> connect(loader)));
    }

    private static synchronized ClassLoader libraries() {
        if (libraries == null) {
            libraries = ADD_ON.newLoader();
        }
        return libraries;
    }

    private Object connect(ClassLoader loader) throws ReflectiveOperationException {
        Object client = loader.loadClass(PACKAGE + "client.SparkConnectClient$Builder")
                .getConstructor()
                .newInstance();
        call(client, "connectionString", url);
        call(client, "userName", System.getProperty("user.name"));
        call(client, "userAgent", "Mortise");
        call(client, "retryPolicy", briefRetries(loader));
        Object builder =
                loader.loadClass(PACKAGE + "SparkSession").getMethod("builder").invoke(null);
        return call(call(builder, "client", call(client, "build")), "build");
    }

    private static Object briefRetries(ClassLoader loader) throws ReflectiveOperationException {
        Class<?> policies = loader.loadClass(PACKAGE + "client.RetryPolicy");
        Object usual = policies.getMethod("defaultPolicy").invoke(null);
        Object[] fields = new Object[(Integer) call(usual, "productArity")];
        for (int field = 0; field < fields.length; field++) {
            fields[field] = policies.getMethod("productElement", int.class).invoke(usual, field);
        }
        fields[0] = loader.loadClass("scala.Some").getConstructor(Object.class).newInstance(RETRIES);
        return policies.getConstructors()[0].newInstance(fields);
    }

    private static Object call(Object target, String name) throws ReflectiveOperationException {
        return target.getClass().getMethod(name).invoke(target);
    }

    private static Object call(Object target, String name, Object argument) throws ReflectiveOperationException {
        return target.getClass().getMethod(name, argument.getClass()).invoke(target, argument);
    }

    /** Runs a statement, and gives each row of its result as text. */
    List<String> run(String sql) {
        cancellation.check();
        return await(threads.submit(() -> {
            List<String> rows = new ArrayList<>();
            for (Object row : (List<?>) call(call(session, "sql", sql), "collectAsList")) {
                rows.add((String) call(row, "mkString"));
            }
            return rows;
        }));
    }

    private <T> T await(Future<T> work) {
        while (true) {
            try {
                return Uninterruptibles.getUninterruptibly(work, POLL_MILLIS, TimeUnit.MILLISECONDS);
            } catch (TimeoutException _) {
                if (cancellation.requested()) {
                    stop(work);
                    throw new CancelledException();
                }
            } catch (ExecutionException failure) {
                throw SparkErrors.of(
                        failure.getCause() instanceof InvocationTargetException thrown
                                ? thrown.getCause()
                                : failure.getCause(),
                        url);
            }
        }
    }

    /** A statement that is still on its way to the cluster would miss a single interrupt. */
    private void stop(Future<?> work) {
        if (session != null) {
            briefly(() -> {
                while (!work.isDone()) {
                    call(session, "interruptAll");
                    Thread.sleep(POLL_MILLIS);
                }
                return null;
            });
        }
    }

    private void briefly(Callable<?> parting) {
        try {
            Uninterruptibles.getUninterruptibly(threads.submit(parting), PARTING_SECONDS, TimeUnit.SECONDS);
        } catch (ExecutionException | TimeoutException _) {
            // A cluster that no longer answers ends an idle session by itself.
        }
    }

    @Override
    public void close() {
        briefly(() -> call(session, "close"));
        threads.shutdownNow();
    }
}
