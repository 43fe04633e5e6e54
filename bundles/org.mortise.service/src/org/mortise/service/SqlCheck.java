package org.mortise.service;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.mortise.dsl.Problem;
import org.mortise.dsl.syntax.Spelling;
import org.mortise.loader.SqlDefinitions;
import org.mortise.model.ModelException;
import org.mortise.model.depend.SqlReads.Given;
import org.mortise.model.schema.Schema;
import org.mortise.spark.SparkStatement;
import org.mortise.sql.EncryptedColumns;
import org.mortise.sql.SqlException;
import org.mortise.sql.SqlStatement;

/**
 * What is known of a statement while it is typed, with no data and no cluster.
 *
 * @param columns empty if there is a problem, or only a cluster can tell
 */
public record SqlCheck(Optional<Problem> problem, List<Given> columns) {
    /** @param home the schema that comes first for a name with none in front */
    public static SqlCheck embedded(List<Schema> schemas, Optional<Schema> home, String sql) {
        return of(sql, () -> SqlDefinitions.given(new SqlStatement(sql, schemas, home).describe()));
    }

    public static SqlCheck onSpark(List<Schema> schemas, Schema home, String sql) {
        return of(sql, () -> {
            var _ = new SparkStatement(sql, schemas, home, new EncryptedColumns(schemas, SqlDefinitions.READS));
            return List.of();
        });
    }

    private static SqlCheck of(String sql, Supplier<List<Given>> check) {
        try {
            return new SqlCheck(Optional.empty(), check.get());
        } catch (SqlException fault) {
            return new SqlCheck(Optional.of(problemOf(fault, Script.of(sql))), List.of());
        } catch (ModelException elsewhere) {
            return new SqlCheck(
                    Optional.of(problemOf(new SqlException(elsewhere.getMessage()), Script.of(sql))), List.of());
        }
    }

    /** A fault with no place covers the whole statement. */
    public static Problem problemOf(SqlException fault, Script statement) {
        String text = statement.text();
        int offset = fault.offset().orElse(0);
        int lineStart = text.lastIndexOf('\n', offset - 1) + 1;
        return new Problem(
                Problem.Severity.ERROR,
                statement.name(),
                (int) text.chars().limit(offset).filter(each -> each == '\n').count() + 1,
                text.codePointCount(lineStart, offset) + 1,
                offset,
                fault.offset().isPresent() ? Spelling.lengthOfWord(text, offset) : text.length(),
                fault.getMessage());
    }
}
