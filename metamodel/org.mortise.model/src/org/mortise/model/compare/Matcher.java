package org.mortise.model.compare;

import static org.mortise.model.schema.SchemaPackage.Literals.ALIAS__TARGET;
import static org.mortise.model.schema.SchemaPackage.Literals.ANALYSIS__QUERY;
import static org.mortise.model.schema.SchemaPackage.Literals.COLUMN__FORMULA;
import static org.mortise.model.schema.SchemaPackage.Literals.DASHBOARD__VIEWS;
import static org.mortise.model.schema.SchemaPackage.Literals.JOIN__CHILD;
import static org.mortise.model.schema.SchemaPackage.Literals.JOIN__CHILD_COLUMNS;
import static org.mortise.model.schema.SchemaPackage.Literals.JOIN__CONDITION;
import static org.mortise.model.schema.SchemaPackage.Literals.JOIN__PARENT;
import static org.mortise.model.schema.SchemaPackage.Literals.JOIN__PARENT_COLUMNS;
import static org.mortise.model.schema.SchemaPackage.Literals.RESULT_ITEM__EXPRESSION;
import static org.mortise.model.schema.SchemaPackage.Literals.SQL_OBJECT__SQL;
import static org.mortise.model.schema.SchemaPackage.Literals.TABLE__EXTRACTIONS;
import static org.mortise.model.schema.SchemaPackage.Literals.VIEW__QUERY;

import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import org.mortise.model.ObjectKind;
import org.mortise.model.Schemas;
import org.mortise.model.schema.Column;
import org.mortise.model.schema.DataObject;
import org.mortise.model.schema.Join;
import org.mortise.model.schema.Named;
import org.mortise.model.schema.Schema;

/** Pairs the elements of two models: by name, then by what defines them, and last by likeness. */
final class Matcher {
    /** Many unrelated tables have just an id and a name. */
    private static final int LEAST_SHARED_COLUMNS = 3;

    private final Pairs pairs = new Pairs();
    private final Fingerprints prints = new Fingerprints(pairs);
    private final List<Schema> earlier;

    private Matcher(List<Schema> earlier) {
        this.earlier = earlier;
    }

    static Pairs match(List<Schema> before, List<Schema> after) {
        Matcher matcher = new Matcher(before);
        matcher.pairSchemas(after);
        matcher.inEachSchema(matcher::pairByName);
        matcher.settle();
        matcher.inEachSchema(matcher::pairObjectsLoosely);
        matcher.settle();
        matcher.inEachSchema(matcher::pairJoinsLoosely);
        matcher.settle();
        return matcher.pairs;
    }

    private void pairSchemas(List<Schema> later) {
        pairs.byKey(earlier, later, Matcher::foldedName);
        pairs.byKey(earlier, later, schema -> declaredNames(schema).toString());
        pairs.byLikeness(earlier, later, Matcher::objectNames, 1);
        pairs.byLikeness(earlier, later, Matcher::columnNames, 2);
    }

    private void inEachSchema(BiConsumer<Schema, Schema> step) {
        earlier.forEach(before -> pairs.partnerOf(before).ifPresent(after -> step.accept(before, (Schema) after)));
    }

    /** A definition may name other renamed elements, so each pair can reveal more. */
    private void settle() {
        int known;
        do {
            known = pairs.count();
            inEachSchema(this::pairByDefinition);
        } while (pairs.count() > known);
    }

    private void pairByName(Schema before, Schema after) {
        pairs.byKey(before.getSources(), after.getSources(), Matcher::foldedName);
        pairs.byKey(before.getSources(), after.getSources(), prints::withoutName);
        pairs.byKey(before.getObjects(), after.getObjects(), Matcher::foldedName);
        pairs.byKey(before.getJoins(), after.getJoins(), Matcher::foldedName);
        pairs.byKey(before.getViews(), after.getViews(), Matcher::foldedName);
        pairs.byKey(before.getDashboards(), after.getDashboards(), Matcher::foldedName);
        pairs.byKey(before.getPlans(), after.getPlans(), Matcher::foldedName);
        pairs.byKey(before.getNotifications(), after.getNotifications(), Matcher::foldedName);
    }

    private void pairByDefinition(Schema before, Schema after) {
        pairs.byKey(before.getObjects(), after.getObjects(), object -> definitionOf(object) + storedNames(object));
        for (DataObject object : before.getObjects()) {
            pairs.partnerOf(object)
                    .ifPresent(other -> pairColumns(object.getColumns(), ((DataObject) other).getColumns()));
        }
        pairs.byKey(before.getJoins(), after.getJoins(), this::definitionOf);
        pairs.byKey(before.getViews(), after.getViews(), view -> prints.of(view, VIEW__QUERY));
        pairs.byKey(before.getDashboards(), after.getDashboards(), board -> prints.of(board, DASHBOARD__VIEWS));
    }

    /** Data belongs to the source's column, so that counts for more than the name. */
    private void pairColumns(List<Column> before, List<Column> after) {
        pairs.byKey(before, after, column -> isStored(column) ? foldedName(column) + '\0' + sourceOf(column) : null);
        pairs.byKey(before, after, column -> isStored(column) ? sourceOf(column) : null);
        pairs.byKey(before, after, Matcher::foldedName);
        pairs.byKey(before, after, this::expressionOf);
    }

    private void pairObjectsLoosely(Schema before, Schema after) {
        pairs.byKey(
                before.getObjects(),
                after.getObjects(),
                object -> ObjectKind.of(object) == ObjectKind.MANAGED ? null : definitionOf(object));
        pairs.byLikeness(before.getObjects(), after.getObjects(), Matcher::storedNames, LEAST_SHARED_COLUMNS);
    }

    private void pairJoinsLoosely(Schema before, Schema after) {
        pairs.byKey(
                before.getJoins(),
                after.getJoins(),
                join -> join.getChildColumns().isEmpty() ? null : prints.of(join, JOIN__CHILD, JOIN__CHILD_COLUMNS));
        pairs.byKey(before.getJoins(), after.getJoins(), join -> prints.of(join, JOIN__CHILD, JOIN__PARENT));
    }

    private String definitionOf(DataObject object) {
        return ObjectKind.of(object)
                + prints.of(object, TABLE__EXTRACTIONS, ALIAS__TARGET, ANALYSIS__QUERY, SQL_OBJECT__SQL);
    }

    private String definitionOf(Join join) {
        return prints.of(join, JOIN__CHILD, JOIN__CHILD_COLUMNS, JOIN__PARENT, JOIN__PARENT_COLUMNS, JOIN__CONDITION);
    }

    private String expressionOf(Column column) {
        if (column.getResult() != null) {
            return prints.of(column.getResult(), RESULT_ITEM__EXPRESSION);
        }
        return isStored(column) ? null : prints.of(column, COLUMN__FORMULA);
    }

    static boolean isStored(Column column) {
        return !Schemas.isFormula(column) && column.getResult() == null;
    }

    private static Set<String> storedNames(DataObject object) {
        return object.getColumns().stream()
                .filter(Matcher::isStored)
                .map(Matcher::sourceOf)
                .collect(Collectors.toCollection(TreeSet::new));
    }

    private static Set<String> columnNames(Schema schema) {
        return schema.getObjects().stream()
                .flatMap(object -> storedNames(object).stream())
                .collect(Collectors.toSet());
    }

    private static Set<String> objectNames(Schema schema) {
        return namesOf(schema.getObjects());
    }

    private static Set<String> declaredNames(Schema schema) {
        return namesOf(Parts.of(schema));
    }

    private static Set<String> namesOf(List<? extends Named> elements) {
        return elements.stream()
                .map(Matcher::foldedName)
                .filter(Objects::nonNull)
                .collect(Collectors.toCollection(TreeSet::new));
    }

    private static String sourceOf(Column column) {
        return Schemas.sourceNameOf(column).toLowerCase(Locale.ROOT);
    }

    private static String foldedName(Named element) {
        return element.getName() == null ? null : element.getName().toLowerCase(Locale.ROOT);
    }
}
