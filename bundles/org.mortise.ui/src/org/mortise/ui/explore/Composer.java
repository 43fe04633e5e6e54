package org.mortise.ui.explore;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.mortise.dsl.Language;
import org.mortise.dsl.ide.query.Clause;
import org.mortise.dsl.ide.query.Condition;
import org.mortise.dsl.ide.query.Derivation;
import org.mortise.dsl.ide.query.Part;
import org.mortise.dsl.ide.query.QueryText;
import org.mortise.model.DataType;
import org.mortise.model.Label;
import org.mortise.model.MortiseException;
import org.mortise.model.Schemas;
import org.mortise.model.schema.Column;
import org.mortise.model.schema.DataObject;
import org.mortise.ui.session.DesignerProject;
import org.mortise.ui.session.ProjectModel;
import org.mortise.ui.session.Projects;
import org.mortise.ui.source.QueryField;

/** Turns what is done to the tree, the wells and the grid's headers into changes of the query's text. */
final class Composer {
    private final QueryField field;
    private final Runnable onChange;
    private final Consumer<String> onRefusal;

    Composer(QueryField field, Runnable onChange, Consumer<String> onRefusal) {
        this.field = field;
        this.onChange = onChange;
        this.onRefusal = onRefusal;
    }

    static Optional<ProjectModel> model() {
        return Projects.current().flatMap(DesignerProject::model);
    }

    Optional<QueryText> query() {
        return QueryText.of(field.getText());
    }

    void setText(String text) {
        field.setText(text);
        onChange.run();
    }

    void change(UnaryOperator<QueryText> change) {
        try {
            QueryText query = query().orElseThrow(() ->
                    new MortiseException("The text is unfinished, or has several queries. Mend it first."));
            setText(change.apply(query).text());
        } catch (MortiseException refusal) {
            onRefusal.accept(refusal.getMessage());
        }
    }

    /** Columns that join to a key with a label show that label. */
    void showRowsOf(DataObject table) {
        model().ifPresent(model -> {
            List<Column> columns = Schemas.columnsOf(table);
            Predicate<Column> labelled =
                    column -> Label.of(table, column).flatMap(Label::join).isPresent();
            String items = columns.stream().noneMatch(labelled)
                    ? "*"
                    : columns.stream()
                            .map(column -> {
                                String name = Language.quoteName(column.getName());
                                return labelled.test(column) ? Derivation.LABEL.applyTo(name) + " as " + name : name;
                            })
                            .collect(Collectors.joining(", "));
            setText("select " + items + " from " + Subject.nameOf(table, model));
        });
    }

    /** Starts anew, with the number of rows for each of a column's values. */
    void showValuesOf(Subject subject) {
        model().ifPresent(model -> setText("select " + subject.usualGroup().applyTo(subject.reference())
                + ", count(*) as rows from " + Subject.nameOf(subject.object(), model) + "\norder by rows desc"));
    }

    Optional<Subject> subjectOf(Part part) {
        return model().flatMap(model -> query().flatMap(query -> Subject.of(part, query, model)));
    }

    void add(Shelf shelf, Subject subject) {
        switch (shelf) {
            case GROUPS -> add(subject, subject.usualGroup());
            case MEASURES -> add(subject, Derivation.usualMeasureOf(subject.column()));
            case FILTERS -> addFilter(Clause.WHERE, subject.reference(), subject.type());
            case SORT -> addSortKey(subject.reference());
        }
    }

    void add(Subject subject, Derivation derivation) {
        change(query ->
                withItem(withoutLoneStar(query), derivation.applyTo(subject.reference()), derivation.isAggregate()));
    }

    /** Groups come before measures, and nothing comes twice. */
    private static QueryText withItem(QueryText query, String item, boolean isMeasure) {
        List<Part> items = query.parts(Clause.SELECT);
        if (items.stream().anyMatch(other -> other.expression().isWritten(item))) {
            return query;
        }
        List<Part> groups = Shelf.GROUPS.partsOf(query);
        int afterGroups = groups.isEmpty() ? 0 : groups.getLast().index() + 1;
        return query.insert(Clause.SELECT, isMeasure ? items.size() : afterGroups, item);
    }

    /** The first column that is chosen takes the place of a table's listing. */
    private static QueryText withoutLoneStar(QueryText query) {
        List<Part> items = query.parts(Clause.SELECT);
        if (items.size() != 1 || !items.getFirst().isWritten("*")) {
            return query;
        }
        QueryText rest = query.remove(items.getFirst());
        while (!rest.parts(Clause.ORDER).isEmpty()) {
            rest = rest.remove(rest.parts(Clause.ORDER).getFirst());
        }
        return rest.parts(Clause.WHERE).isEmpty() ? without(rest, Clause.FROM) : rest;
    }

    private static QueryText without(QueryText query, Clause clause) {
        return query.parts(clause).stream().findFirst().map(query::remove).orElse(query);
    }

    void setLimit(String digits) {
        change(query -> digits.isEmpty() ? without(query, Clause.LIMIT) : query.add(Clause.LIMIT, digits));
    }

    private void addSortKey(String key) {
        change(query -> query.parts(Clause.ORDER).stream()
                        .anyMatch(other -> other.expression().isWritten(key))
                ? query
                : query.add(Clause.ORDER, key));
    }

    void addFilter(Clause clause, String subject, DataType type) {
        Condition.Operator usual = type.equals(DataType.BINARY)
                ? Condition.Operator.NOT_NULL
                : clause == Clause.HAVING ? Condition.Operator.AT_LEAST : Condition.Operator.IS;
        ask(new Condition(subject, usual, List.of()), type).ifPresent(text -> change(query -> query.add(clause, text)));
    }

    Optional<String> ask(Condition condition, DataType type) {
        return FilterDialog.ask(field.control().getShell(), condition, type);
    }

    void remove(Part part) {
        change(query -> query.remove(part));
    }

    /** Puts a part in the place of another of its clause. */
    void move(Part part, Part onto) {
        if (part.clause() == onto.clause()) {
            change(query -> query.move(part, onto.index() + (onto.index() > part.index() ? 1 : 0)));
        }
    }

    void derive(Part item, Subject subject, Derivation derivation) {
        change(query -> query.replace(item, derivation.applyTo(subject.reference())));
    }

    void editText(Part part) {
        field.textWidget().setFocus();
        field.textWidget().setSelection(part.offset(), part.end());
    }

    boolean accepts(Shelf shelf, Cargo cargo) {
        return switch (cargo) {
            case Cargo.Columns _ -> true;
            case Cargo.Chip(Part part) ->
                Shelf.of(part) == shelf
                        || part.clause() == Clause.SELECT
                                && !part.isAllColumns()
                                && (shelf == Shelf.SORT || Derivation.of(part).isPresent());
        };
    }

    void drop(Shelf shelf, Cargo cargo, Optional<Part> onto) {
        switch (cargo) {
            case Cargo.Columns(List<Subject> columns) -> columns.forEach(column -> add(shelf, column));
            case Cargo.Chip(Part part) when Shelf.of(part) == shelf -> onto.ifPresent(other -> move(part, other));
            case Cargo.Chip(Part item)
            when shelf == Shelf.SORT -> query().ifPresent(query -> addSortKey(query.keyOf(item)));
            case Cargo.Chip(Part item) when shelf == Shelf.FILTERS -> filterOn(item);
            case Cargo.Chip(Part item) ->
                subjectOf(item)
                        .ifPresent(subject -> derive(
                                item,
                                subject,
                                shelf == Shelf.GROUPS
                                        ? subject.usualGroup()
                                        : Derivation.usualMeasureOf(subject.column())));
        }
    }

    /** A filter on a measure is about groups, and one on a group about rows. */
    void filterOn(Part item) {
        Derivation.of(item)
                .ifPresent(derivation -> subjectOf(item)
                        .ifPresent(subject -> addFilter(
                                derivation.isAggregate() ? Clause.HAVING : Clause.WHERE,
                                item.expression().text(),
                                derivation.resultOf(subject.type()))));
    }
}
