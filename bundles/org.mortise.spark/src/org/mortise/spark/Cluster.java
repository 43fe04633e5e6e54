package org.mortise.spark;

import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.mortise.model.Cancellation;
import org.mortise.model.ModelException;
import org.mortise.model.MortiseException;
import org.mortise.model.schema.SparkSource;
import org.mortise.sql.Refusals;
import org.mortise.sql.Usage;

/** A session on a cluster, set up so that its values are exact and its SQL keeps to what it is given. */
public final class Cluster implements AutoCloseable {
    /** Spark's client reads it by itself. */
    static final String TOKEN_VARIABLE = "SPARK_CONNECT_AUTHENTICATE_TOKEN";

    private static final Pattern URL = Pattern.compile("sc://[^/;@\\s]+(/(;\\w+=[^;]*)*)?");

    private static final List<String> SETTINGS = List.of(
            "variable.substitute = false",
            "runSQLOnFiles = false",
            "ansi.enabled = true",
            "ansi.doubleQuotedIdentifiers = false",
            "parser.escapedStringLiterals = false",
            "parser.quotedRegexColumnNames = false",
            "caseSensitive = false",
            "session.timeZone = UTC",
            "decimalOperations.allowPrecisionLoss = false",
            "files.ignoreCorruptFiles = false",
            "files.ignoreMissingFiles = false",
            "debug.maxToStringFields = 1000000",
            "parquet.inferTimestampNTZ.enabled = true",
            "parquet.outputTimestampType = TIMESTAMP_MICROS",
            "parquet.datetimeRebaseModeInRead = CORRECTED",
            "parquet.datetimeRebaseModeInWrite = CORRECTED",
            "parquet.compression.codec = snappy");

    private static final Pattern RELATION = Pattern.compile("'UnresolvedRelation \\[(.*?)], \\[");
    private static final Pattern TABLE_FUNCTION = Pattern.compile("'UnresolvedTableValuedFunction \\[(.*?)], ");
    private static final Pattern FUNCTION = Pattern.compile("'([\\w.]+)\\(");
    private static final String PARSED = "== Parsed Logical Plan ==";
    private static final String ANALYZED = "\n== Analyzed Logical Plan ==";

    private final SparkClient client;

    Cluster(SparkSource source, Cancellation cancellation) {
        check(source);
        client = new SparkClient(source.getUrl(), cancellation);
        try {
            SETTINGS.forEach(setting -> client.run("set spark.sql." + setting));
        } catch (RuntimeException failure) {
            client.close();
            throw failure;
        }
    }

    /** @throws ModelException if the source's address cannot be used */
    public static void check(SparkSource source) {
        if (!URL.matcher(source.getUrl()).matches()) {
            throw new ModelException(
                    source, "a Spark Connect address reads sc://HOST:PORT, as in sc://localhost:15002");
        }
    }

    /** @param path a string of Spark SQL */
    void declare(String view, String path) {
        client.run(
                "create temporary view " + SparkSyntax.quoteName(view) + " using parquet options (path " + path + ")");
    }

    /**
     * Has Spark's own parser confirm that the text is a query of these tables alone, with no function of the cluster's.
     *
     * @param tables folded
     */
    void guard(String sql, Set<String> tables, Set<String> calls) {
        for (String function : client.run("show user functions")) {
            if (calls.contains(Usage.fold(function.substring(function.lastIndexOf('.') + 1)))) {
                throw Refusals.reaching(function, -1);
            }
        }
        client.run("describe query " + sql);
        String plan = String.join("\n", client.run("explain extended " + sql));
        if (!plan.startsWith(PARSED) || !plan.contains(ANALYZED)) {
            throw SparkErrors.of(new MortiseException(plan.replaceFirst("^Error occurred.*\\s*", "")), "");
        }
        String parsed = plan.substring(0, plan.lastIndexOf(ANALYZED));
        refuseUnless(RELATION, parsed, tables::contains);
        refuseUnless(TABLE_FUNCTION, parsed, SparkSyntax.TABLE_FUNCTION.asMatchPredicate());
        refuseUnless(
                FUNCTION,
                parsed,
                SparkSyntax.REACHING_FUNCTION.asMatchPredicate().negate());
        if (parsed.contains("'ScriptTransformation")) {
            throw Refusals.reaching("a script", -1);
        }
    }

    private static void refuseUnless(Pattern mention, String plan, Predicate<String> allowed) {
        mention.matcher(plan)
                .results()
                .map(found -> Usage.fold(found.group(1)))
                .filter(allowed.negate())
                .findFirst()
                .ifPresent(name -> {
                    throw Refusals.reaching(name.replace(", ", "."), -1);
                });
    }

    /** Writes a query's rows into a folder, and counts those that the cluster then finds there. */
    long write(String sql, String path) {
        client.run("insert overwrite directory " + path + " using parquet " + sql);
        declare("mortise result", path);
        return Long.parseLong(
                client.run("select count(*) from `mortise result`").getFirst());
    }

    @Override
    public void close() {
        client.close();
    }
}
