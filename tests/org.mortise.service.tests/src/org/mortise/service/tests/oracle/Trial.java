package org.mortise.service.tests.oracle;

import java.io.IOException;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.mortise.model.MortiseException;
import org.mortise.service.Answers;
import org.mortise.service.Call;
import org.mortise.service.InvalidTextException;
import org.mortise.service.Script;
import org.mortise.service.Service;

/** Puts queries to Mortise and to the oracle, which have both loaded a world. */
record Trial(World world, Service service, Referee oracle) {
    enum Outcome {
        SAME_ROWS,
        BOTH_EMPTY,
        BOTH_REFUSE,
        /** The rules allow several readings, or a sum is out of range. */
        NOT_COMPARED
    }

    /** @throws AssertionError if the two disagree */
    Outcome run(Query query) throws IOException {
        String sql;
        try {
            sql = Translation.sql(world, query);
        } catch (NoAnswer none) {
            return none.isRefusal() ? expectRefusal(query, none.getMessage()) : Outcome.NOT_COMPARED;
        }
        try {
            List<Row> actual = ask(query);
            List<Expression> columns = Stream.concat(
                            query.items().stream(),
                            query.order().keys().stream().map(Query.Key::value))
                    .toList();
            Optional<String> difference = new Comparison(query, oracle.rows(sql, columns)).differenceOf(actual);
            if (difference.isPresent()) {
                throw new AssertionError(difference.get() + "\n" + sql);
            }
            return actual.isEmpty() ? Outcome.BOTH_EMPTY : Outcome.SAME_ROWS;
        } catch (SQLException | RuntimeException failure) {
            if (query.mayOverflow()
                    && String.valueOf(failure.getMessage())
                            .matches("(?is).*(overflow|38 digits|does not fit decimal\\(38).*")) {
                return Outcome.NOT_COMPARED;
            }
            throw new AssertionError(failure + "\n" + sql, failure);
        }
    }

    private Outcome expectRefusal(Query query, String reason) throws IOException {
        try {
            ask(query);
        } catch (InvalidTextException refusal) {
            return Outcome.BOTH_REFUSE;
        } catch (MortiseException failure) {
            throw new AssertionError("failed while running, but must be refused: " + reason, failure);
        }
        throw new AssertionError("answered, but must be refused: " + reason);
    }

    private List<Row> ask(Query query) throws IOException {
        try (Answers answers = service.query(Call.unattended(), Script.of(query.text()))) {
            return Row.readAll(answers.next().rows(), query.items());
        }
    }
}
