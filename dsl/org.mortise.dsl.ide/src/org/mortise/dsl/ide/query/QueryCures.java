package org.mortise.dsl.ide.query;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.mortise.dsl.Language;
import org.mortise.dsl.ParsedModel;
import org.mortise.dsl.Problem;
import org.mortise.dsl.TextEdit;
import org.mortise.dsl.syntax.Lexeme;
import org.mortise.model.ModelException;
import org.mortise.model.MortiseException;
import org.mortise.model.plan.QueryPlanner;
import org.mortise.model.schema.ColumnReference;
import org.mortise.model.schema.DataObject;
import org.mortise.model.schema.Join;
import org.mortise.model.schema.Query;
import org.mortise.model.schema.Waypoint;

/** Finds the ways to mend a refused query that need only a choice: a name that was meant, or one of several paths. */
public final class QueryCures {
    /** @param query the whole text, mended */
    public record Cure(String label, String query) {}

    private record Refusal(Query query, ModelException fault) {}

    private QueryCures() {}

    public static List<Cure> of(ParsedModel model, String text) {
        List<Problem> problems = Language.parseQueries(model, "query", text).problems();
        if (!problems.isEmpty() || model.hasErrors()) {
            return problems.stream()
                    .limit(1)
                    .flatMap(problem -> problem.fixes().stream())
                    .map(fix -> new Cure(fix.label(), TextEdit.apply(text, fix.edits())))
                    .toList();
        }
        return refusalOf(model, text).stream()
                .flatMap(refusal ->
                        refusal.fault.paths().stream().flatMap(path -> choose(path, refusal, model, text).stream()))
                .toList();
    }

    /** The shortest {@code via} that settles the question: a stop that only this path has, or else all its stops. */
    private static Optional<Cure> choose(List<Join> path, Refusal refusal, ParsedModel model, String text) {
        List<Waypoint> stops = stopsOf(path);
        Stream<List<Waypoint>> single = stops.stream()
                .filter(stop -> refusal.fault.paths().stream()
                        .allMatch(other -> other.equals(path) || !stopsOf(other).contains(stop)))
                .map(List::of);
        return Stream.concat(single, Stream.of(stops))
                .filter(via -> !via.isEmpty())
                .map(via -> via.stream()
                        .map(stop -> " via " + Language.quoteName(stop.getName()))
                        .collect(Collectors.joining()))
                .map(via -> new Cure("Go" + via, append(via, path.getLast().getParent(), refusal.query, text)))
                .filter(cure ->
                        !Language.parseQueries(model, "query", cure.query).hasErrors())
                .filter(cure -> refusalOf(model, cure.query)
                        .map(left -> !left.fault.paths().isEmpty()
                                && !left.fault.paths().contains(path))
                        .orElse(true))
                .findFirst();
    }

    private static List<Waypoint> stopsOf(List<Join> path) {
        List<Waypoint> stops = new ArrayList<>();
        for (Join join : path) {
            if (join.getName() != null) {
                stops.add(join);
            } else if (join != path.getLast()) {
                stops.add(join.getParent());
            }
        }
        return stops;
    }

    /** Every column of the table that names no path gets this one, so that groups, filters and order stay in step. */
    private static String append(String via, DataObject table, Query query, String text) {
        List<TextEdit> edits = new ArrayList<>();
        query.eAllContents().forEachRemaining(element -> {
            if (element instanceof ColumnReference reference
                    && reference.getVia().isEmpty()
                    && reference.getValue().eContainer() == table) {
                Problem place = Language.locate(new ModelException(reference, ""));
                String written = text.substring(place.offset(), place.offset() + place.length());
                Lexeme name = Lexeme.scan(written).reversed().stream()
                        .filter(token -> !token.is(")") && !token.is(Lexeme.END))
                        .findFirst()
                        .orElseThrow();
                edits.add(new TextEdit(place.offset() + name.end(), 0, via));
            }
        });
        return TextEdit.apply(text, edits);
    }

    private static Optional<Refusal> refusalOf(ParsedModel model, String text) {
        for (Query query : Language.parseQueries(model, "query", text).queries()) {
            try {
                new QueryPlanner(model.schemas()).plan(query, Language::textOf);
            } catch (MortiseException refusal) {
                return Optional.of(new Refusal(
                        query,
                        refusal instanceof ModelException fault
                                ? fault
                                : new ModelException(query, refusal.getMessage())));
            }
        }
        return Optional.empty();
    }
}
