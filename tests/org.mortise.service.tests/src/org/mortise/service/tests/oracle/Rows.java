package org.mortise.service.tests.oracle;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.mortise.service.tests.oracle.Expression.Call;
import org.mortise.service.tests.oracle.Expression.Exists;
import org.mortise.service.tests.oracle.Expression.Reference;

/** The rows of a table in SQL, left-joined to whatever parents its expressions read. */
final class Rows {
    /** The column that numbers the rows of each of DuckDB's tables. */
    static final String NUMBER = "row_number";

    private final Reading reading;
    private final Function<Place, List<Join>> pathTo;
    private final List<List<Join>> joined = new ArrayList<>(List.of(List.of()));
    private final StringBuilder from;

    Rows(Reading reading, Table table) {
        this(reading, table, place -> reading.routes().path(table, place));
    }

    Rows(Reading reading, Table table, Function<Place, List<Join>> pathTo) {
        this.reading = reading;
        this.pathTo = pathTo;
        from = new StringBuilder(" from " + table.holder().name() + " p0");
    }

    /** The number of the row at a place, which is null where there is none. */
    String number(Place place) {
        return alias(pathTo.apply(place)) + "." + NUMBER;
    }

    String sql(Expression expression) {
        return switch (expression) {
            case Reference reference -> alias(pathTo.apply(reference.place())) + "." + reference.column();
            case Call call -> call.sql(this::sql);
            case Exists exists -> {
                Table subject = reading.subject(exists);
                Rows children = new Rows(reading, exists.child());
                String parents = children.select(List.of(children.number(new Place(subject, exists.via()))), List.of());
                yield "coalesce(" + number(Place.of(subject)) + " in (" + parents + "), false)";
            }
            default -> throw new IllegalArgumentException("no value of a row: " + expression.text());
        };
    }

    List<String> sql(List<Expression> expressions) {
        return expressions.stream().map(this::sql).toList();
    }

    /** Comes last, since values and conditions add the joins that they need. */
    String select(List<String> values, List<String> conditions) {
        return "select " + String.join(", ", values) + from + Query.clause(" where ", " and ", conditions.stream());
    }

    private String alias(List<Join> path) {
        if (!joined.contains(path)) {
            String child = alias(path.subList(0, path.size() - 1));
            String parent = "p" + joined.size();
            joined.add(path);
            Join join = path.getLast();
            from.append((" left join %1$s %3$s_match on %3$s_match.child = %2$s.%5$s"
                            + " left join %4$s %3$s on %3$s.%5$s = %3$s_match.parent")
                    .formatted(join.id(), child, parent, join.parent().holder().name(), NUMBER));
        }
        return "p" + joined.indexOf(path);
    }
}
