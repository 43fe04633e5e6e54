package org.mortise.service.local;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.mortise.dsl.ParsedModel;
import org.mortise.model.Cancellation;
import org.mortise.model.MortiseException;
import org.mortise.model.Parameter;
import org.mortise.model.plan.Input;
import org.mortise.model.plan.QueryPlan;
import org.mortise.model.schema.Query;
import org.mortise.service.InvalidTextException;
import org.mortise.service.Prepared;
import org.mortise.service.ResultColumn;
import org.mortise.service.Script;
import org.mortise.sql.Refusals;
import org.mortise.sql.SqlColumn;
import org.mortise.sql.SqlException;
import org.mortise.sql.SqlStatement;

/** Tells which of the two languages a statement is in, and what it takes and gives. */
record Preparation(ParsedModel model, Script statement, Cancellation cancellation) {
    private static final Pattern JOIN_FREE = Pattern.compile("\\s*(/\\*|--)\\s*join-free\\b", Pattern.CASE_INSENSITIVE);

    /** A text that both languages accept is SQL, so that what a tool generates keeps its meaning. */
    Prepared prepare(Handover handover) {
        boolean insists = JOIN_FREE.matcher(statement.text()).lookingAt();
        Optional<Prepared> joinFree = Optional.empty();
        Optional<MortiseException> joinFreeFault = Optional.empty();
        try {
            ParsedScript parsed = ParsedScript.withStandIns(model, statement);
            if (parsed.queries().size() > 1) {
                throw new MortiseException("only one statement can run at a time");
            }
            Query query = parsed.queries().getFirst();
            QueryPlan plan = parsed.plan(query);
            handover.offer(parsed);
            joinFree = Optional.of(new Prepared(true, parsed.parameterTypes(), LocalAnswers.columnsOf(plan)));
            // SQL reads no column without from, so DuckDB need not be asked.
            if (insists || query.getFrom() == null && !(plan.input() instanceof Input.SingleRow)) {
                return joinFree.get();
            }
        } catch (MortiseException fault) {
            if (insists) {
                throw fault;
            }
            joinFreeFault = Optional.of(fault);
        }
        try {
            return asSql();
        } catch (SqlException fault) {
            Optional<MortiseException> other = joinFreeFault;
            return joinFree.orElseThrow(() -> neither(fault, other.orElseThrow()));
        }
    }

    private Prepared asSql() {
        List<Parameter> values = statement.parameters().isEmpty()
                ? SqlStatement.parameterTypes(statement.text(), model.schemas(), cancellation).stream()
                        .map(Parameter::standIn)
                        .toList()
                : statement.parameters();
        List<SqlColumn> columns =
                new SqlStatement(statement.text(), values, model.schemas(), Optional.empty()).describe(cancellation);
        return new Prepared(
                false,
                values.stream().map(Parameter::type).toList(),
                columns.stream()
                        .map(column -> new ResultColumn(column.name(), column.type()))
                        .toList());
    }

    private static MortiseException neither(SqlException sql, MortiseException joinFree) {
        if (sql.getMessage().equals(Refusals.ONLY_QUERIES)) {
            return sql;
        }
        String other = joinFree instanceof InvalidTextException invalid
                ? invalid.diagnostics().getFirst().problem().message()
                : joinFree.getMessage();
        return other.equals(sql.getMessage())
                ? sql
                : new MortiseException("as SQL: " + sql.getMessage() + "\nAs a join-free query: " + other);
    }
}
