package org.mortise.dsl.edit;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.xtext.nodemodel.util.NodeModelUtils;
import org.mortise.dsl.Fix;
import org.mortise.dsl.Language;
import org.mortise.dsl.ParsedModel;
import org.mortise.dsl.Problem;
import org.mortise.dsl.TextEdit;
import org.mortise.dsl.formatting.Layout;
import org.mortise.dsl.formatting.SchemaPrinter;
import org.mortise.dsl.syntax.Spelling;
import org.mortise.model.DataType;
import org.mortise.model.ModelException;
import org.mortise.model.MortiseException;
import org.mortise.model.Schemas;
import org.mortise.model.depend.SqlReads;
import org.mortise.model.depend.SqlReads.Given;
import org.mortise.model.schema.Column;
import org.mortise.model.schema.SchemaPackage.Literals;
import org.mortise.model.schema.SqlObject;
import org.mortise.model.schema.Table;

/** Writes the column block of an object from the columns that its SQL gives. */
public final class SqlColumns {
    private static final String LABEL = "Write the columns from the SQL";

    /** Each fix is tried out on the parser. */
    private static final int MOST_FIXES = 20;

    private SqlColumns() {}

    /**
     * Asks for the changes. A column that the SQL still gives keeps its place, clauses and comments, and its type if
     * that can take the values. Formulas stay.
     */
    public static SchemaEdits write(SchemaEdits edits, SqlObject object, List<Given> given) {
        if (object.getColumns().isEmpty()) {
            return edits.set(object, Clause.BLOCK, block(given));
        }
        List<Column> kept = new ArrayList<>(object.getColumns());
        List<Column> gone = Schemas.storedColumnsOf(object).stream()
                .filter(column -> given.stream().noneMatch(each -> fills(each, column)))
                .toList();
        edits.delete(gone);
        kept.removeAll(gone);
        int place = 0;
        for (Given each : given) {
            List<Column> filled =
                    kept.stream().filter(column -> fills(each, column)).toList();
            if (filled.isEmpty()) {
                Column added = Elements.column(Elements.freeName(each.name(), kept), each.type());
                added.setSourceName(added.getName().equals(each.name()) ? null : each.name());
                edits.addColumn(object, added, place);
                kept.add(place, added);
            }
            filled.stream()
                    .filter(column -> !each.mayBecome().test(DataType.of(column)))
                    .forEach(column -> edits.setType(column, each.type()));
            place = filled.isEmpty() ? place + 1 : kept.indexOf(filled.getLast()) + 1;
        }
        return edits;
    }

    /** A whole block, with its braces. */
    public static String block(List<Given> given) {
        int width = given.stream()
                .mapToInt(each -> Spelling.name(each.name()).length())
                .max()
                .orElse(0);
        return given.stream()
                .map(each -> Layout.INDENT + SchemaPrinter.column(Elements.column(each.name(), each.type()), width))
                .collect(Collectors.joining(",\n", "{\n", "\n}"));
    }

    private static boolean fills(Given given, Column column) {
        return !Schemas.isFormula(column)
                && Spelling.fold(Schemas.sourceNameOf(column)).equals(Spelling.fold(given.name()));
    }

    /** The model with a quick fix at each object whose block does not fit its SQL, and a warning if it has no error. */
    public static ParsedModel withFixes(ParsedModel model, SqlReads sql) {
        if (model.hasSyntaxErrors()
                || model.schemas().stream()
                        .anyMatch(schema -> !schema.eResource().getErrors().isEmpty())) {
            return model;
        }
        List<Problem> problems = new ArrayList<>(model.problems());
        int fixes = 0;
        for (Table table : Schemas.tablesOf(model.schemas()).toList()) {
            if (table instanceof SqlObject object && fixes < MOST_FIXES) {
                Optional<List<Given>> given = sql.columnsOf(object, model.schemas());
                fixes += given.isPresent() && offer(model, object, given.get(), problems) ? 1 : 0;
            }
        }
        return model.withProblems(problems);
    }

    /** The problems of an object that writing its columns would change. */
    public static Stream<Problem> misfitsOf(ParsedModel model, SqlObject object) {
        return model.problems().stream()
                .filter(within(object))
                .filter(problem ->
                        problem.fixes().stream().anyMatch(fix -> fix.label().equals(LABEL)));
    }

    private static Predicate<Problem> within(SqlObject object) {
        Problem whole = Language.locate(new ModelException(object, ""));
        return problem -> problem.file().equals(whole.file())
                && problem.offset() >= whole.offset()
                && problem.offset() < whole.offset() + whole.length();
    }

    private static boolean offer(ParsedModel model, SqlObject object, List<Given> given, List<Problem> problems) {
        Problem whole = Language.locate(new ModelException(object, ""));
        Predicate<Problem> within = within(object);
        List<String> unlisted = given.stream()
                .filter(each -> object.getColumns().stream().noneMatch(column -> fills(each, column)))
                .map(Given::name)
                .toList();
        if (problems.stream().noneMatch(within)) {
            if (unlisted.isEmpty()) {
                return false;
            }
            problems.add(new Problem(
                    Problem.Severity.WARNING,
                    whole.file(),
                    whole.line(),
                    whole.column(),
                    whole.offset(),
                    NodeModelUtils.findNodesForFeature(object, Literals.NAMED__NAME)
                                    .getFirst()
                                    .getEndOffset()
                            - whole.offset(),
                    "the SQL also gives " + String.join(", ", unlisted) + ", which " + object.getName()
                            + " leaves out"));
        }
        fixOf(model, object, given, whole.file())
                .ifPresent(fix -> problems.replaceAll(problem -> within.test(problem) ? problem.with(fix) : problem));
        return true;
    }

    private static Optional<Fix> fixOf(ParsedModel model, SqlObject object, List<Given> given, String file) {
        Map<String, List<TextEdit>> byFile;
        try {
            byFile = write(new SchemaEdits(model), object, given).edits();
        } catch (MortiseException _) {
            return Optional.empty();
        }
        if (!byFile.keySet().equals(Set.of(file))) {
            return Optional.empty();
        }
        return Optional.of(new Fix(LABEL, byFile.get(file)));
    }
}
