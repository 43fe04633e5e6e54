package org.mortise.sql;

import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.mortise.model.Cancellation;
import org.mortise.sql.duck.Connection;
import org.mortise.sql.duck.Database;
import org.mortise.sql.duck.DuckException;

/** All rows of a statement, held by DuckDB within its memory limit. It needs no catalog, and any thread may read. */
public final class SqlResult implements AutoCloseable {
    private static final String SCHEMA = Sandbox.within("mortise result");
    static final String TABLE = SCHEMA + ".found";

    private final Database database;
    private final List<SqlColumn> columns;
    private final long rowCount;
    private final boolean secret;
    private final Cancellation cancellation;
    private final AtomicBoolean closed = new AtomicBoolean();

    private SqlResult(
            Database database, List<SqlColumn> columns, long rowCount, boolean secret, Cancellation cancellation) {
        this.database = database;
        this.columns = columns;
        this.rowCount = rowCount;
        this.secret = secret;
        this.cancellation = cancellation;
    }

    /**
     * Runs a query to its end. The database is closed with the result, or at once if there is none.
     *
     * @param prepare declares what the query reads
     */
    static SqlResult compute(
            Database database, Consumer<Connection> prepare, String sql, boolean secret, Cancellation cancellation) {
        try (Connection connection = database.connect(cancellation)) {
            prepare.accept(connection);
            List<SqlColumn> columns = Sandbox.describe(connection, sql);
            return new SqlResult(database, columns, store(connection, sql, columns.size()), secret, cancellation);
        } catch (RuntimeException | Error failure) {
            database.close();
            throw failure;
        }
    }

    private static long store(Connection connection, String sql, int width) {
        String create = IntStream.range(0, width)
                .mapToObj(SqlResult::nameOf)
                .collect(Collectors.joining(", ", "create table " + TABLE + "(", ") as "));
        try {
            connection.execute("create schema " + SCHEMA);
            connection.execute(create + sql);
            return Long.parseLong(connection
                    .texts("select cast(count(*) as VARCHAR) from " + TABLE)
                    .getFirst()
                    .getFirst());
        } catch (DuckException failure) {
            throw SqlException.of(failure, sql, create.length());
        }
    }

    static String nameOf(int column) {
        return "c" + column;
    }

    public List<SqlColumn> columns() {
        return columns;
    }

    public long rowCount() {
        return rowCount;
    }

    /** Whether the rows may hold something of an encrypted column. */
    public boolean isSecret() {
        return secret;
    }

    /** The rows as these columns. */
    public TypedRows as(List<Output> outputs) {
        return new TypedRows(this, outputs);
    }

    <T> T ask(Function<Connection, T> question) {
        if (closed.get()) {
            throw new IllegalStateException("the result is closed");
        }
        try (Connection connection = database.connect(cancellation)) {
            return question.apply(connection);
        } catch (DuckException failure) {
            throw SqlException.of(failure);
        }
    }

    @Override
    public void close() {
        if (!closed.getAndSet(true)) {
            Sandbox.release(database);
        }
    }
}
