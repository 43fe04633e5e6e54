package org.mortise.service.tests.oracle;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.mortise.service.tests.oracle.Expression.Call;
import org.mortise.service.tests.oracle.Expression.Reference;
import org.mortise.service.tests.oracle.Type.Family;

/** Makes random values and conditions of a row. None of them can fail where the {@link #guards()} hold. */
final class Expressions {
    private static final int INT_DIGITS = 9;
    private static final int SUMMABLE_DIGITS = 32;

    private final Dice dice;
    private final List<Expression> guards = new ArrayList<>();

    Expressions(Dice dice) {
        this.dice = dice;
    }

    List<Expression> guards() {
        return guards;
    }

    Reference column(Place place, Predicate<Type> wanted) {
        List<Column> columns = place.table().columns();
        List<Column> fitting =
                columns.stream().filter(column -> wanted.test(column.type())).toList();
        // The first column of every table is a small integer.
        Column column = fitting.isEmpty() ? columns.getFirst() : dice.among(fitting);
        return new Reference(place, column.name(), column.type());
    }

    /** A column of the place, or a value computed from it and perhaps from others. */
    Expression value(Place place, Supplier<Place> others, Predicate<Type> wanted) {
        Reference column = column(place, wanted);
        Expression value = dice.percent(60) ? column : derived(column, others);
        return wanted.test(value.type()) ? value : column;
    }

    private Expression derived(Reference column, Supplier<Place> others) {
        Type type = column.type();
        if (type.is(Family.JSON) || type.is(Family.BINARY)) {
            return Call.of(Type.BOOLEAN, Call.IS_NULL, column);
        }
        return switch (dice.below(8)) {
            case 0 -> condition(column.place(), others);
            case 1 -> Call.of(type, "coalesce(%s, %s)", column, constant(column));
            case 2 -> Call.of(type, Call.CASE, condition(others.get(), others), column);
            case 3 -> Call.of(type, Call.CASE_ELSE, condition(others.get(), others), column, constant(column));
            default -> function(column, others);
        };
    }

    private Expression function(Reference column, Supplier<Place> others) {
        return switch (column.type().family()) {
            case INTEGER, DECIMAL ->
                dice.percent(60) ? arithmetic(column, column(others.get(), Type::isExact)) : ofExact(column);
            case DOUBLE -> Call.of(column.type(), dice.word("(-%s)", "abs(%s)", "(%s + 0.5)"), column);
            case TEXT -> ofText(column, others);
            case DATE, TIMESTAMP, TIMESTAMPTZ ->
                dice.percent(70)
                        ? Call.of(Type.integer(4), dice.word("year(%s)", "month(%s)", "isodow(%s)"), column)
                        : Call.of(Type.DATE, "date_trunc('month', %s)::date", column);
            case TIME -> Call.of(Type.integer(2), "hour(%s)", column);
            case BOOLEAN, BINARY, JSON -> Call.of(Type.BOOLEAN, "(not %s)", column);
        };
    }

    /** A sum, difference or product that cannot overflow, or else the left operand. */
    Expression arithmetic(Expression left, Expression right) {
        Type a = left.type();
        Type b = right.type();
        String operator = dice.word("+", "-", "*");
        Type result = operator.equals("*")
                ? Type.decimal(a.digits() + b.digits(), a.scale() + b.scale())
                : Type.decimal(Math.max(a.digits(), b.digits()) + 1, Math.max(a.scale(), b.scale()));
        boolean whole = a.is(Family.INTEGER) && b.is(Family.INTEGER);
        if (whole && result.digits() <= INT_DIGITS) {
            return Call.of(Type.integer(result.digits()), "(%s " + operator + " %s)", left, right);
        }
        if (whole && result.digits() <= 2 * INT_DIGITS) {
            return Call.of(Type.integer(result.digits()), "(%s::long " + operator + " %s)", left, right);
        }
        // DuckDB keeps narrow decimals to 18 digits.
        String wide = "(%s::decimal(38," + a.scale() + ") " + operator + " %s)";
        return result.width() > SUMMABLE_DIGITS
                ? left
                : new Call(result, whole ? wide : "(%s " + operator + " %s)", wide, List.of(left, right));
    }

    private Expression ofExact(Reference column) {
        Type type = column.type();
        if (type.is(Family.DECIMAL)) {
            return type.scale() > 0 ? Call.of(Type.decimal(type.digits() + 1, 0), "round(%s)", column) : column;
        }
        if (dice.percent(40)) {
            guards.add(Call.of(Type.BOOLEAN, "(%s <> 0)", column));
            return quotient(column);
        }
        return type.digits() <= INT_DIGITS && dice.percent(40)
                ? Call.of(new Type(Family.DOUBLE, type.digits(), 0), "(%s / 4)", column)
                : Call.of(Type.integer(1), "(%s %% 5)", column);
    }

    /** Fails in Mortise for a zero, but never in the SQL, where DuckDB promises no order of evaluation. */
    private static Expression quotient(Reference divisor) {
        return new Call(Type.integer(3), "(100 // %s)", "(100 // nullif(%s, 0))", List.of(divisor));
    }

    private Expression ofText(Reference column, Supplier<Place> others) {
        return switch (dice.below(5)) {
            case 0 -> Call.of(Type.integer(2), "length(%s)", column);
            case 1 -> Call.of(Type.TEXT, "(%s || %s)", column, column(others.get(), type -> type.is(Family.TEXT)));
            case 2 -> {
                guards.add(Call.of(Type.BOOLEAN, "(%s in ('42', '-7') or %1$s is null)", column));
                yield new Call(Type.integer(2), "cast(%s as int)", "try_cast(%s as int)", List.of(column));
            }
            default -> Call.of(Type.TEXT, dice.word("upper(%s)", "left(%s, 2)", "right(%s, 1)"), column);
        };
    }

    Expression condition(Place place, Supplier<Place> others) {
        return switch (dice.below(14)) {
            case 0, 1 -> Call.of(Type.BOOLEAN, "(%s or %s)", test(place), condition(others.get(), others));
            case 2 -> Call.of(Type.BOOLEAN, Call.AND, test(place), condition(others.get(), others));
            case 3 -> Call.of(Type.BOOLEAN, "(not %s)", test(place));
            case 4 -> {
                Predicate<Type> comparable = type -> type.isExact() && type.digits() <= 19;
                yield comparison(column(place, comparable), column(others.get(), comparable));
            }
            case 5 -> {
                Reference divisor = column(place, type -> type.is(Family.INTEGER));
                yield Call.of(
                        Type.BOOLEAN,
                        Call.AND,
                        Call.of(Type.BOOLEAN, "(%s <> 0)", divisor),
                        Call.of(Type.BOOLEAN, "(%s < 40)", quotient(divisor)));
            }
            default -> test(place);
        };
    }

    /** A condition on one column. */
    private Expression test(Place place) {
        Reference column = column(place, _ -> true);
        Type type = column.type();
        if (type.is(Family.JSON) || type.is(Family.BINARY) || dice.percent(14)) {
            return Call.of(Type.BOOLEAN, dice.word(Call.IS_NULL, "(%s is not null)", "(%s is not null)"), column);
        }
        if (type.is(Family.TEXT) && dice.percent(30)) {
            Expression pattern = Call.constant(type, dice.word("'a%'", "'%1%'", "'_'", "'%b'", "'k_%'"));
            return Call.of(Type.BOOLEAN, "(%s " + dice.word("like", "not like", "ilike") + " %s)", column, pattern);
        }
        if (dice.percent(25)) {
            String format = dice.word("(%s in (%s, %s))", "(%s not in (%s, %s))", "(%s between %s and %s)");
            return Call.of(Type.BOOLEAN, format, column, constant(column), constant(column));
        }
        return comparison(column, constant(column));
    }

    private Expression comparison(Expression left, Expression right) {
        String operator = dice.word("=", "<>", "<", "<=", ">", ">=", "<=", ">=", "is distinct from");
        return Call.of(Type.BOOLEAN, "(%s " + operator + " %s)", left, right);
    }

    /** A value that the column has, where it has any. */
    private Expression constant(Reference reference) {
        Column column = reference.place().table().column(reference.column());
        Optional<String> value = Stream.generate(() -> dice.among(column.values()))
                .limit(column.values().isEmpty() ? 0 : 5)
                .filter(Objects::nonNull)
                .findFirst();
        return Call.constant(
                column.type(), value.map(text -> literal(column, text)).orElse("null::" + column.declared()));
    }

    private static String literal(Column column, String value) {
        String quoted = "'" + value.replace("'", "''") + "'";
        return switch (column.type().family()) {
            case BOOLEAN -> value;
            case INTEGER, DECIMAL ->
                column.type().digits() < 10
                        ? "(" + new BigDecimal(value).toPlainString() + ")"
                        : quoted + "::" + column.declared();
            case TEXT -> quoted;
            case DATE, TIME, TIMESTAMP, TIMESTAMPTZ -> column.declared() + " " + quoted;
            case DOUBLE, BINARY, JSON -> quoted + "::" + column.declared();
        };
    }
}
