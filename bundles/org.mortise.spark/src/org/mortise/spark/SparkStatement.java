package org.mortise.spark;

import com.google.common.collect.Sets;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.mortise.engine.column.Catalog;
import org.mortise.model.Cancellation;
import org.mortise.model.schema.Schema;
import org.mortise.model.schema.SparkSource;
import org.mortise.sql.EncryptedColumns;
import org.mortise.sql.Inputs;
import org.mortise.sql.ParquetExchange;
import org.mortise.sql.Relation;
import org.mortise.sql.SqlException;
import org.mortise.sql.SqlResult;
import org.mortise.sql.Usage;
import org.mortise.sql.Usage.Reference;

/** One query of Spark SQL over a model. Its inputs go to the cluster as Parquet, and so its result comes back. */
public final class SparkStatement {
    private final SparkSyntax syntax;
    private final Inputs inputs;

    /** The temporary views, by their folded names. */
    private final Map<String, Relation> views = new LinkedHashMap<>();

    private final String sql;

    /** @throws SqlException if it reads what the model lacks, or what must not leave the machine */
    public SparkStatement(String text, List<Schema> schemas, Schema home, EncryptedColumns encrypted) {
        syntax = new SparkSyntax(text);
        Usage usage = syntax.usage();
        usage.requireNoParameters();
        inputs = new Inputs(usage, schemas, Optional.of(home));
        inputs.byReference().forEach((reference, relation) -> refuseSecrets(reference, relation, encrypted));
        sql = syntax.withViews(nameViews());
    }

    private void refuseSecrets(Reference reference, Relation relation, EncryptedColumns encrypted) {
        for (int column : inputs.columnsOf(relation)) {
            if (encrypted.covers(relation, column)) {
                throw new SqlException(
                        relation.element().getName() + "." + relation.names().get(column)
                                + " is encrypted or computed from what is, so it cannot go to a cluster;"
                                + " name only other columns, or run the view embedded",
                        reference.offset());
            }
        }
    }

    /** A view has its table's name, so that {@code orders.amount} still holds, unless that name means another. */
    private Map<List<String>, String> nameViews() {
        inputs.byReference().forEach((reference, relation) -> {
            if (reference.schema().isEmpty()) {
                views.put(Usage.fold(reference.name()), relation);
            }
        });
        Map<List<String>, String> qualified = new HashMap<>();
        inputs.byReference().forEach((reference, relation) -> {
            if (!reference.schema().isEmpty()) {
                String name = Usage.fold(reference.name());
                String schema = Usage.fold(reference.schema());
                boolean free =
                        !syntax.temporaryNames().contains(name) && views.getOrDefault(name, relation) == relation;
                String view = free ? name : name + " of " + schema;
                views.put(view, relation);
                qualified.put(List.of(schema, name), view);
            }
        });
        return qualified;
    }

    /**
     * Runs it to its end, or until it is cancelled, which stops the cluster's job. The caller closes the result.
     *
     * @param catalog nothing to run it on empty tables, for the sake of its columns
     */
    public SqlResult run(SparkSource source, Path projectFolder, Optional<Catalog> catalog, Cancellation cancellation) {
        SqlResult result = null;
        try (Exchange exchange = new Exchange(source, projectFolder);
                Cluster cluster = new Cluster(source, cancellation)) {
            ParquetExchange parquet = new ParquetExchange(exchange.folder(), cancellation);
            List<Relation> relations = inputs.relations();
            for (Relation relation : relations) {
                parquet.write(relation, inputs.columnsOf(relation), catalog, fileOf(relation, relations));
            }
            views.forEach((view, relation) -> cluster.declare(view, exchange.quoted(fileOf(relation, relations))));
            cluster.guard(sql, Sets.union(views.keySet(), syntax.temporaryNames()), syntax.calls());
            long written = cluster.write(sql, exchange.quotedResult());
            result = parquet.read(exchange.resultFiles());
            if (result.rowCount() != written) {
                throw new SqlException(Exchange.NOT_SHARED);
            }
            return result;
        } catch (RuntimeException | Error failure) {
            if (result != null) {
                result.close();
            }
            throw failure;
        }
    }

    private static String fileOf(Relation relation, List<Relation> all) {
        return "input" + all.indexOf(relation) + ".parquet";
    }
}
