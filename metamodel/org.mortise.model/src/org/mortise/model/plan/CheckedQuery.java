package org.mortise.model.plan;

import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.mortise.model.ModelException;
import org.mortise.model.Schemas;
import org.mortise.model.schema.AllColumns;
import org.mortise.model.schema.ColumnReference;
import org.mortise.model.schema.DataObject;
import org.mortise.model.schema.Expression;
import org.mortise.model.schema.Literal;
import org.mortise.model.schema.LiteralKind;
import org.mortise.model.schema.ObjectReference;
import org.mortise.model.schema.Ordering;
import org.mortise.model.schema.Query;
import org.mortise.model.schema.ResultItem;
import org.mortise.model.schema.Selection;
import org.mortise.model.term.Term;
import org.mortise.model.typing.TypeChecker;

/** A query's clauses after type checking: stars expanded, positions resolved, conditions split at {@code and}. */
record CheckedQuery(
        Optional<DataObject> from,
        List<Clause> items,
        List<String> names,
        List<Clause> where,
        List<Clause> having,
        List<Clause> order) {

    static CheckedQuery of(Query query, Function<Expression, String> textOf, Instant now) {
        Optional<DataObject> from = Optional.ofNullable(query.getFrom()).map(ObjectReference::getObject);
        TypeChecker types = new TypeChecker(now);
        List<Clause> items = new ArrayList<>();
        ResultNames names = new ResultNames();
        for (Selection selection : query.getSelections()) {
            if (selection instanceof ResultItem item) {
                Expression expression = item.getExpression();
                items.add(new Clause(types.termOf(expression), expression));
                if (item.getName() != null) {
                    names.addChosen(item.getName());
                } else if (expression instanceof ColumnReference
                        && items.getLast().term() instanceof Term.Reference column) {
                    names.addColumn(column);
                } else {
                    names.addChosen(textOf.apply(expression));
                }
            } else {
                for (Term.Reference column : expand((AllColumns) selection, from)) {
                    items.add(new Clause(column, selection));
                    names.addColumn(column);
                }
            }
        }
        List<Clause> where = conditions(query.getWhere(), types);
        for (Clause condition : where) {
            if (condition.aggregates()) {
                throw condition.refusal("where tests single rows, so it cannot hold an aggregate; use having");
            }
        }
        List<Clause> order = query.getOrderings().stream()
                .map(ordering -> sortKey(ordering, items, types))
                .toList();
        return new CheckedQuery(from, items, names.toList(), where, conditions(query.getHaving(), types), order);
    }

    /** The clauses that are computed from the result's rows. */
    Stream<Clause> results() {
        return Stream.of(items, having, order).flatMap(List::stream);
    }

    Stream<Clause> all() {
        return Stream.concat(results(), where.stream());
    }

    private static List<Term.Reference> expand(AllColumns star, Optional<DataObject> from) {
        DataObject object = Optional.ofNullable(star.getOf())
                .map(ObjectReference::getObject)
                .or(() -> from)
                .orElseThrow(() -> new ModelException(star, "* needs a table: write TABLE.* or add from TABLE"));
        return Schemas.columnsOf(object).stream()
                .map(column -> new Term.Reference(object, column, List.of()))
                .toList();
    }

    private static List<Clause> conditions(Expression condition, TypeChecker types) {
        return condition == null
                ? List.of()
                : new Clause(types.conditionOf(condition), condition)
                        .conjuncts()
                        .toList();
    }

    private static Clause sortKey(Ordering ordering, List<Clause> items, TypeChecker types) {
        Expression expression = ordering.getExpression();
        if (!(expression instanceof Literal literal)) {
            return new Clause(types.termOf(expression), expression);
        }
        boolean isPosition =
                literal.getKind() == LiteralKind.NUMBER && literal.getText().matches("[0-9]{1,9}");
        int position = isPosition ? Integer.parseInt(literal.getText()) : 0;
        if (position < 1 || position > items.size()) {
            throw new ModelException(
                    expression,
                    "a constant sorts nothing; give a name (in \"double quotes\" if it is odd) or a position from 1 to "
                            + items.size());
        }
        return new Clause(items.get(position - 1).term(), expression);
    }
}
