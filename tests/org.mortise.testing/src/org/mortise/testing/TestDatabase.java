package org.mortise.testing;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.atomic.AtomicInteger;

/** A fresh, empty database of a real server. Its zone is UTC in PostgreSQL, and +05:45 in MariaDB. */
public final class TestDatabase implements AutoCloseable {
    /** May do everything, and needs no password. */
    public static final String USER = "mortise";

    private static final AtomicInteger MADE = new AtomicInteger();

    private final Product product;
    private final String name;
    private final String url;
    private final Connection connection;

    public enum Product {
        POSTGRESQL,
        MARIADB,
        SQLITE;

        public int port() {
            return TestServer.of(name().toLowerCase(Locale.ROOT)).port();
        }

        private String url(String database) {
            return "jdbc:" + name().toLowerCase(Locale.ROOT) + ":"
                    + (this == SQLITE ? database : "//127.0.0.1:" + port() + "/" + database);
        }
    }

    private TestDatabase(Product product, String name) {
        this.product = product;
        this.name = name;
        url = product.url(name);
        connection = connect();
    }

    public static TestDatabase of(Product product) {
        if (product == Product.SQLITE) {
            TestDatabase file = new TestDatabase(product, temporaryFile().toString());
            file.execute("pragma journal_mode = wal");
            return file;
        }
        String name = "test" + MADE.incrementAndGet();
        try (Connection server = connect(product, product.url(product == Product.POSTGRESQL ? "postgres" : ""));
                Statement statement = server.createStatement()) {
            statement.execute("create database " + name);
            if (product == Product.POSTGRESQL) {
                statement.execute("alter database " + name + " set timezone = 'UTC'");
            }
        } catch (SQLException failure) {
            throw new IllegalStateException(failure);
        }
        return new TestDatabase(product, name);
    }

    private static Path temporaryFile() {
        try {
            Path file = Files.createTempFile("mortise", ".db");
            file.toFile().deleteOnExit();
            return file;
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    public Product product() {
        return product;
    }

    public String name() {
        return name;
    }

    /** Without a user. */
    public String url() {
        return url;
    }

    /** What {@code init} takes. */
    public String urlWithUser() {
        return product == Product.SQLITE ? url : url + "?user=" + USER;
    }

    /** The line of a schema that declares this database. */
    public String source(String sourceName) {
        return "source " + sourceName + " jdbc '" + url + "'"
                + (product == Product.SQLITE ? "" : " user '" + USER + "'") + "\n";
    }

    /** One more connection, as for a transaction that stays open. The caller closes it. */
    public Connection connect() {
        try {
            return connect(product, url);
        } catch (SQLException failure) {
            throw new IllegalStateException(failure);
        }
    }

    private static Connection connect(Product product, String url) throws SQLException {
        Connection opened = DriverManager.getConnection(url, USER, null);
        if (product != Product.SQLITE) {
            try (Statement statement = opened.createStatement()) {
                statement.execute(product == Product.POSTGRESQL ? "set time zone 'UTC'" : "set time_zone = '+05:45'");
            }
        }
        return opened;
    }

    /** Runs and commits each statement. */
    public synchronized TestDatabase execute(String... statements) {
        for (String sql : statements) {
            try (Statement statement = connection.createStatement()) {
                statement.execute(sql);
            } catch (SQLException failure) {
                throw new IllegalStateException(sql, failure);
            }
        }
        return this;
    }

    /** Each row as its values, with commas between. */
    public synchronized List<String> rows(String query) {
        try (Statement statement = connection.createStatement();
                ResultSet result = statement.executeQuery(query)) {
            List<String> rows = new ArrayList<>();
            while (result.next()) {
                List<String> values = new ArrayList<>();
                for (int column = 1; column <= result.getMetaData().getColumnCount(); column++) {
                    values.add(result.getString(column));
                }
                rows.add(String.join(",", values));
            }
            return rows;
        } catch (SQLException failure) {
            throw new IllegalStateException(query, failure);
        }
    }

    /** The data goes with the server. */
    @Override
    public void close() {
        try {
            connection.close();
        } catch (SQLException failure) {
            throw new IllegalStateException(failure);
        }
    }
}
