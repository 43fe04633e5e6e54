package org.mortise.sql;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import java.util.List;
import java.util.Optional;
import org.mortise.engine.column.Catalog;
import org.mortise.model.Cancellation;
import org.mortise.model.schema.Schema;
import org.mortise.sql.duck.Connection;

/**
 * One read-only statement of standard SQL over a model. It sees the rows and columns of the catalog that it is given,
 * and nothing else, so a caller that filters the catalog filters the SQL. A fault is a {@link SqlException}.
 */
public final class SqlStatement {
    /** The editor validates all statements at each change. */
    private static final Cache<Question, List<SqlColumn>> DESCRIBED =
            CacheBuilder.newBuilder().maximumSize(5_000).softValues().build();

    private final String sql;
    private final Inputs inputs;

    /** @param shapes the columns of each table that it names */
    private record Question(String sql, List<String> shapes) {}

    /** @param home the schema that comes first for a name with none in front */
    public SqlStatement(String sql, List<Schema> schemas, Optional<Schema> home) {
        this.sql = sql;
        Usage usage = Syntax.read(sql);
        usage.requireNoParameters();
        inputs = new Inputs(usage, schemas, home);
    }

    /** Starts DuckDB, which only saves time later. */
    public static void warmUp() {
        Syntax.read("select 1");
        Sandbox.release(Sandbox.open(true, Optional.empty()));
    }

    public Inputs inputs() {
        return inputs;
    }

    /** The columns that it gives. This needs no data. */
    public List<SqlColumn> describe() {
        Question question = new Question(
                sql,
                inputs.byReference().values().stream().map(Sandbox::shapeOf).toList());
        synchronized (DESCRIBED) {
            List<SqlColumn> columns = DESCRIBED.getIfPresent(question);
            if (columns == null) {
                columns = bind();
                DESCRIBED.put(question, columns);
            }
            return columns;
        }
    }

    private List<SqlColumn> bind() {
        try (Connection connection = Sandbox.withoutData()) {
            // The views go when the connection does.
            connection.execute("begin");
            Sandbox.declare(connection, inputs, Sandbox::shapeOf);
            return Sandbox.describe(connection, sql);
        }
    }

    /** Runs it to its end. The caller closes the result. */
    public SqlResult run(Catalog catalog, EncryptedColumns encrypted, Cancellation cancellation) {
        return run(catalog, encrypted.touch(inputs), cancellation);
    }

    /** As {@link #run}, with nothing written to disk whatever it reads. */
    public SqlResult runInMemory(Catalog catalog, Cancellation cancellation) {
        return run(catalog, true, cancellation);
    }

    private SqlResult run(Catalog catalog, boolean secret, Cancellation cancellation) {
        return SqlResult.compute(
                Sandbox.open(!secret, Optional.empty()),
                connection -> Sandbox.declare(
                        connection, inputs, relation -> connection.offer(relation.in(catalog, cancellation))),
                sql,
                secret,
                cancellation);
    }
}
