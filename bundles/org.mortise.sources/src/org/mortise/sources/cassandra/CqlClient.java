package org.mortise.sources.cassandra;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ExecutionException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.mortise.model.AddOn;
import org.mortise.model.Cancellation;
import org.mortise.model.CancelledException;
import org.mortise.model.MortiseException;
import org.mortise.model.ServerUrl;
import org.mortise.sources.Access.Login;
import org.mortise.sources.server.RelationNames;
import org.mortise.sources.server.Waiting;

/** A session of Cassandra's driver, which is an add-on. A stop ends any wait for the cluster. */
public final class CqlClient implements AutoCloseable {
    public static final AddOn ADD_ON = new AddOn("cassandra", "4.19.4", CqlClient.class.getResource("driver.xml"));

    private static final String API = "com.datastax.oss.driver.api.core.";
    private static final Pattern URL_PARTS = Pattern.compile(
            ServerUrl.CASSANDRA + "(?<hosts>[\\w.:,\\[\\]-]+)(?:/(?<keyspace>\\w*))?(?:\\?(?<options>.*))?");

    /** A quorum sees every row that a quorum has taken. */
    private static final String SETTINGS = """
            basic.load-balancing-policy.class = DcInferringLoadBalancingPolicy
            basic.request { consistency = LOCAL_QUORUM, timeout = 2 minutes, page-size = 1000 }
            advanced.connection { connect-timeout = 20 seconds, init-query-timeout = 20 seconds }
            advanced.control-connection.timeout = 20 seconds
            advanced.metadata { schema.enabled = false, token-map.enabled = false }
            advanced.timestamp-generator.force-java-clock = true
            advanced.netty { daemon = true, io-group.size = 1 }
            advanced.netty { io-group.shutdown.quiet-period = 0, admin-group.shutdown.quiet-period = 0 }
            """;

    private static ClassLoader libraries;

    private final Login login;
    private final Cancellation cancellation;
    private final Optional<String> keyspace;
    private final Handle session;

    public CqlClient(Login login, Cancellation cancellation) {
        this.login = login;
        this.cancellation = cancellation;
        Matcher url = URL_PARTS.matcher(login.url());
        if (!url.matches()) {
            throw new MortiseException(
                    "the URL of source " + login.source() + " is not like cassandra://HOST:PORT/KEYSPACE");
        }
        keyspace = Optional.ofNullable(url.group("keyspace")).filter(name -> !name.isEmpty());
        Handle settings = driverClass("config.DriverConfigLoader")
                .call("fromString", "datastax-java-driver {\n" + SETTINGS + settingsIn(url) + "}");
        Handle builder = driverClass("CqlSession").call("builder").call("withConfigLoader", settings.object());
        builder.call("withClassLoader", libraries());
        keyspace.ifPresent(name -> builder.call("withKeyspace", RelationNames.quote(name, "\"")));
        login.user()
                .ifPresent(user -> builder.call(
                        "withAuthCredentials", user, login.password().orElse("")));
        session = connect(builder);
    }

    private Handle connect(Handle builder) {
        CompletableFuture<?> connecting = future(builder.call("buildAsync"));
        try {
            return new Handle(Waiting.on(connecting, cancellation));
        } catch (CancelledException stop) {
            connecting.thenAccept(late -> new Handle(late).call("forceCloseAsync"));
            throw stop;
        } catch (ExecutionException failure) {
            throw new MortiseException("cannot connect to " + login + ": " + login.withoutPassword(describe(failure)));
        }
    }

    private static String settingsIn(Matcher url) {
        String hosts = Stream.of(url.group("hosts").split(","))
                .map(host -> "\"" + host + (host.matches(".*:\\d+") ? "" : ":9042") + "\"")
                .collect(Collectors.joining(",", "basic.contact-points = [", "]\n"));
        return Stream.ofNullable(url.group("options"))
                .flatMap(options -> Stream.of(options.split("&")))
                .map(CqlClient::setting)
                .collect(Collectors.joining("\n", hosts, "\n"));
    }

    private static String setting(String option) {
        if (option.matches("consistency=\\w+")) {
            return "basic.request.consistency = "
                    + option.substring(option.indexOf('=') + 1).toUpperCase(Locale.ROOT);
        }
        if (option.equals("ssl=true")) {
            return "advanced.ssl-engine-factory.class = DefaultSslEngineFactory";
        }
        throw new MortiseException("a Cassandra URL takes consistency=LEVEL and ssl=true, but not " + option);
    }

    private static synchronized ClassLoader libraries() {
        if (libraries == null) {
            libraries = ADD_ON.newLoader();
        }
        return libraries;
    }

    private static Handle driverClass(String name) {
        try {
            return new Handle(libraries().loadClass(API + name));
        } catch (ClassNotFoundException failure) {
            throw new MortiseException(
                    "the cassandra add-on is incomplete; delete " + ADD_ON.folder() + " and install it again", failure);
        }
    }

    private static CompletableFuture<?> future(Handle stage) {
        return ((CompletionStage<?>) stage.object()).toCompletableFuture();
    }

    /** The driver lists each node with what it said, and the last is enough. */
    private static String describe(ExecutionException failure) {
        return String.valueOf(failure.getCause().getMessage())
                .replaceFirst("(?s)^.*[\\[,] ?(?:[a-z]\\w*\\.)+\\w+Exception: (.*)]$", "$1");
    }

    /** @param doing what fails if the request does, such as {@code read shop.orders} */
    Handle await(String doing, Handle stage) {
        try {
            return new Handle(Waiting.on(future(stage), cancellation));
        } catch (ExecutionException failure) {
            throw new MortiseException(
                    "cannot " + doing + " from source " + login.source() + ": " + describe(failure), failure);
        }
    }

    Handle prepare(String doing, String cql) {
        return await(doing, session.call("prepareAsync", cql));
    }

    /** Gives the first page. */
    Handle start(String doing, Handle prepared, List<Object> values) {
        return await(
                doing,
                session.call(
                        "executeAsync",
                        prepared.call("bind", (Object) values.toArray()).object()));
    }

    /** Runs a statement whose result is small, and gives each row as text. */
    public List<List<String>> run(String cql, String... values) {
        String doing = "read the catalog";
        List<List<String>> rows = new ArrayList<>();
        Handle page = start(doing, prepare(doing, cql), List.of((Object[]) values));
        while (true) {
            for (Handle row : page.call("currentPage").items()) {
                rows.add(IntStream.range(0, (Integer) row.call("size").object())
                        .mapToObj(i -> String.valueOf(row.call("getObject", i).object()))
                        .toList());
            }
            if (!(Boolean) page.call("hasMorePages").object()) {
                return rows;
            }
            page = await(doing, page.call("fetchNextPage"));
        }
    }

    Optional<String> keyspace() {
        return keyspace;
    }

    String source() {
        return login.source();
    }

    @Override
    public void close() {
        session.call("forceCloseAsync");
    }
}
