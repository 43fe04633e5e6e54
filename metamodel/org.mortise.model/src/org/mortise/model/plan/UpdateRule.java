package org.mortise.model.plan;

import java.math.BigDecimal;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.mortise.model.DataType;
import org.mortise.model.ModelException;
import org.mortise.model.Schemas;
import org.mortise.model.schema.Column;
import org.mortise.model.schema.ColumnReference;
import org.mortise.model.schema.DerivedTable;
import org.mortise.model.schema.Expression;
import org.mortise.model.schema.FunctionCall;
import org.mortise.model.schema.Incremental;
import org.mortise.model.schema.Interval;
import org.mortise.model.schema.Literal;
import org.mortise.model.schema.MaterializedView;
import org.mortise.model.schema.QueryExtraction;
import org.mortise.model.schema.Table;
import org.mortise.model.term.Term;
import org.mortise.model.typing.TypeChecker;

/**
 * What a table's {@code incremental} clause means.
 *
 * @param since the column whose highest value is the watermark
 * @param bound whether the update is a query with a {@code ?}
 * @param strict whether that query may leave out the rows that equal its watermark
 * @param cursor the stored column that decides whether a row is in the update, where that is known
 */
public record UpdateRule(
        Optional<Column> since, boolean bound, boolean strict, Optional<Column> cursor, LookBack lookBack) {
    private static final Pattern STRINGS_AND_COMMENTS =
            Pattern.compile("'[^']*'|--[^\\n]*|/\\*.*?\\*/", Pattern.DOTALL);
    private static final Pattern CONNECTIVES =
            Pattern.compile("(?i)\\b(?:where|having|on|and|or|order\\s+by|group\\s+by)\\b");
    private static final Pattern STRICT = Pattern.compile("(?<![<:-])>(?![=>])|<(?![=>])");

    /** How far before the watermark an update starts. */
    public sealed interface LookBack {
        record Usual() implements LookBack {}

        record Amount(BigDecimal value) implements LookBack {}

        /** @param earlier gives the start from a timestamp in slot 0 */
        record Period(Term earlier) implements LookBack {}
    }

    /** Nothing if the table has no such clause. A faulty one is refused with a {@link ModelException}. */
    public static Optional<UpdateRule> of(Table table) {
        Incremental clause = table.getIncremental();
        if (clause == null) {
            return Optional.empty();
        }
        requireFittingKind(table, clause);
        List<String> comparisons = comparisonsOf(clause);
        Optional<Column> since = Optional.ofNullable(clause.getSince()).map(call -> sinceOf(table, call));
        Optional<Column> cursor = since.or(() -> Schemas.storedColumnsOf(table).stream()
                .filter(column -> comparisons.stream().anyMatch(comparison -> names(comparison, column)))
                .findFirst());
        boolean strict = comparisons.stream()
                .anyMatch(comparison -> STRICT.matcher(comparison).find());
        boolean bound = !comparisons.isEmpty();
        if (bound && cursor.isEmpty() && Schemas.keyOf(table).isEmpty()) {
            throw new ModelException(
                    clause,
                    "rows that two loads both read would be doubled; give " + table.getName()
                            + " a key, or the column that the query compares with ?");
        }
        if (strict
                && since.filter(column -> DataType.of(column).equals(DataType.TEXT))
                        .isPresent()) {
            throw new ModelException(clause, "rows that equal the watermark would be lost; compare with >= ?");
        }
        return Optional.of(new UpdateRule(since, bound, strict, cursor, lookBackOf(clause, since, bound)));
    }

    private static void requireFittingKind(Table table, Incremental clause) {
        if (table.isManaged()) {
            throw new ModelException(clause, "a managed table has no source; fill it from a file instead");
        }
        if (table instanceof MaterializedView) {
            if (clause.getSql() == null) {
                throw new ModelException(
                        clause, "a materialized view is updated by SQL; write incremental $$ select ... $$");
            }
        } else if (table instanceof DerivedTable) {
            throw new ModelException(clause, "an sql table is always computed whole; make it a materialized view");
        } else if (clause.getExtraction() == null) {
            throw new ModelException(
                    clause, "say which source has the changes, as in incremental from erp query $$ ... $$");
        }
    }

    /** The conditions of the update query that hold a {@code ?}. */
    private static List<String> comparisonsOf(Incremental clause) {
        String sql = clause.getExtraction() instanceof QueryExtraction query ? query.getSql() : clause.getSql();
        return sql == null
                ? List.of()
                : CONNECTIVES
                        .splitAsStream(STRINGS_AND_COMMENTS.matcher(sql).replaceAll(" "))
                        .filter(part -> part.contains("?"))
                        .toList();
    }

    private static boolean names(String sql, Column column) {
        return Pattern.compile("(?iU)(?<!\\w)" + Pattern.quote(Schemas.sourceNameOf(column)) + "(?!\\w)")
                .matcher(sql)
                .find();
    }

    private static Column sinceOf(Table table, Expression since) {
        if (!(since instanceof FunctionCall call
                && call.getFunction().equalsIgnoreCase("max")
                && call.getArguments().size() == 1
                && call.getArguments().getFirst() instanceof ColumnReference reference)) {
            throw new ModelException(since, "the watermark is the highest value of a column; write since max(COLUMN)");
        }
        Column column = ExclusionRule.ownColumn(table, reference, "since");
        DataType type = DataType.of(column);
        if (!suitsWatermark(type)) {
            throw new ModelException(
                    reference,
                    "a watermark is a number, date, timestamp or text, but " + column.getName() + " is " + type);
        }
        return column;
    }

    private static LookBack lookBackOf(Incremental clause, Optional<Column> since, boolean bound) {
        Expression written = clause.getLookBack();
        if (written == null) {
            return new LookBack.Usual();
        }
        if (since.isEmpty() && !bound) {
            throw new ModelException(written, "there is no watermark to look back from; add since max(COLUMN)");
        }
        DataType type = since.map(DataType::of).orElse(DataType.TIMESTAMPTZ);
        if (isMoment(type) && written instanceof Interval interval) {
            if (!(interval.getAmount() instanceof Literal amount)
                    || amount.getText().contains("-")) {
                throw new ModelException(written, "look back takes a plain length of time, such as interval 5 minutes");
            }
            return new LookBack.Period(
                    new TypeChecker(Instant.EPOCH).before(new Term.Slot(DataType.TIMESTAMP, 0), interval));
        }
        if (type.isNumber() && written instanceof Literal number) {
            return new LookBack.Amount(new BigDecimal(number.getText()));
        }
        throw new ModelException(
                written,
                isMoment(type)
                        ? "the watermark is a time, so look back by an interval, such as interval 5 minutes"
                        : type.isNumber()
                                ? "the watermark is a number, so look back by a number"
                                : "text has no distances to look back by");
    }

    public static boolean suitsWatermark(DataType type) {
        return type.isNumber() || isMoment(type) || type.equals(DataType.TEXT);
    }

    private static boolean isMoment(DataType type) {
        return List.of(DataType.DATE, DataType.TIMESTAMP, DataType.TIMESTAMPTZ).contains(type);
    }

    /** Whether the watermark is the source's time at the last extraction. */
    public boolean usesClock() {
        return bound && since.isEmpty();
    }
}
