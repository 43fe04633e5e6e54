package org.mortise.ui.forms.joins;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.mortise.dsl.Language;
import org.mortise.dsl.edit.Clause;
import org.mortise.dsl.edit.Elements;
import org.mortise.dsl.edit.SchemaEdits;
import org.mortise.model.DataType;
import org.mortise.model.MortiseException;
import org.mortise.model.Schemas;
import org.mortise.model.schema.Column;
import org.mortise.model.schema.DataObject;
import org.mortise.model.schema.Join;
import org.mortise.model.schema.Named;
import org.mortise.model.schema.Schema;
import org.mortise.ui.forms.joins.JoinDraft.Pair;
import org.mortise.ui.forms.parts.ObjectChoices;
import org.mortise.ui.session.ProjectModel;

/** The tables and columns that a join in one model may have. */
final class JoinChoices {
    private final Schema home;
    private final ObjectChoices tables;

    JoinChoices(ProjectModel model, Schema home) {
        this.home = home;
        tables = new ObjectChoices(model, home);
    }

    boolean isFor(Schema schema) {
        return schema == home;
    }

    String labelOf(DataObject table) {
        return tables.labelOf(table);
    }

    List<String> tables() {
        return tables.labels();
    }

    /** Those that no other pair uses, and that some column of the parent can be compared with. */
    List<String> childColumns(JoinDraft draft, int pair) {
        List<Column> partners =
                unused(draft, draft.parent(), pair, Pair::parent).toList();
        return unused(draft, draft.child(), pair, Pair::child)
                .filter(column -> partners.isEmpty() || partners.stream().anyMatch(partner -> fit(column, partner)))
                .map(Column::getName)
                .toList();
    }

    /** Those that no other pair uses, and that the pair's child column can be compared with. */
    List<String> parentColumns(JoinDraft draft, int pair) {
        Optional<Column> child = column(draft.child(), draft.pairs().get(pair).child());
        return unused(draft, draft.parent(), pair, Pair::parent)
                .filter(column -> child.isEmpty() || fit(child.get(), column))
                .map(Column::getName)
                .toList();
    }

    private Stream<Column> unused(JoinDraft draft, String table, int pair, Function<Pair, String> side) {
        // A range compares one column twice, so only an equality uses a column up.
        List<String> used = IntStream.range(0, draft.pairs().size())
                .filter(other -> other != pair)
                .mapToObj(draft.pairs()::get)
                .filter(Pair::isEquality)
                .map(side)
                .toList();
        return columnsOf(table).stream().filter(column -> !used.contains(column.getName()));
    }

    /** The pairs to start from: the parent's key, with the child's columns that are named after it. */
    List<Pair> firstPairs(JoinDraft draft) {
        List<Pair> pairs = columnsOf(draft.parent()).stream()
                .filter(Column::isKey)
                .map(key -> new Pair(namesake(draft, key), "=", key.getName()))
                .toList();
        return pairs.isEmpty() ? List.of(Pair.BLANK) : pairs;
    }

    /** For the key id of customers: customer_id, or else id unless that is the child's own key. */
    private String namesake(JoinDraft draft, Column key) {
        String parent = letters(tables.find(draft.parent()).orElseThrow());
        List<Column> fitting = columnsOf(draft.child()).stream()
                .filter(column -> column != key && fit(column, key))
                .toList();
        Stream<Column> prefixed = fitting.stream().filter(column -> {
            String name = letters(column);
            int stem = name.length() - letters(key).length();
            return stem > 2 && name.endsWith(letters(key)) && parent.startsWith(name.substring(0, stem - 1));
        });
        Stream<Column> same = fitting.stream()
                .filter(column -> letters(column).equals(letters(key)))
                .filter(column ->
                        !Schemas.keyOf((DataObject) column.eContainer()).equals(List.of(column)));
        return Stream.concat(prefixed, same).map(Column::getName).findFirst().orElse("");
    }

    private static String letters(Named element) {
        return element.getName().toLowerCase(Locale.ROOT).replaceAll("[ _]", "");
    }

    List<String> columnNames(String table) {
        return columnsOf(table).stream().map(Column::getName).toList();
    }

    boolean isComplete(JoinDraft draft) {
        return draft.pairs().stream()
                        .allMatch(pair -> column(draft.child(), pair.child()).isPresent()
                                && column(draft.parent(), pair.parent()).isPresent())
                && (draft.pick().rule() == JoinDraft.Rule.REFUSE
                        || !draft.pick().by().isEmpty()
                                && columnNames(draft.parent())
                                        .containsAll(draft.pick().by()));
    }

    /** Asks for the changes that add the draft's join, or make it of an old one. */
    Join write(SchemaEdits edits, Optional<Join> old, JoinDraft draft) {
        Join join = joinOf(draft, old);
        old.ifPresentOrElse(present -> edits.change(present, join), () -> edits.addJoin(join));
        return join;
    }

    /** The ends of an old join stay as they are written if they still mean the same, and so does its style. */
    private Join matching(JoinDraft draft, Optional<Join> old) {
        Optional<Join> same = old.filter(join -> JoinDraft.of(join, this).matchesLike(draft));
        boolean lists = old.map(join -> !join.getChildColumns().isEmpty()).orElse(true);
        int listedBefore = same.map(join -> join.getChildColumns().size()).orElse(0);
        List<Pair> listed = same.isPresent()
                ? draft.pairs().subList(0, listedBefore)
                : draft.pairs().stream()
                        .filter(pair -> lists && pair.isEquality())
                        .toList();
        Join join = Elements.join(
                tables.find(draft.child()).orElseThrow(),
                        columns(draft.child(), listed.stream().map(Pair::child)),
                tables.find(draft.parent()).orElseThrow(),
                        columns(draft.parent(), listed.stream().map(Pair::parent)));
        String condition = same.map(Clause.CONDITION::valueIn)
                .orElseGet(() -> Conditions.textOf(
                        draft,
                        draft.pairs().stream()
                                .filter(pair -> !listed.contains(pair))
                                .toList()));
        join.setCondition(condition.isEmpty() ? null : Language.parseExpression(condition));
        return join;
    }

    private List<Column> columns(String table, Stream<String> names) {
        return names.map(name -> column(table, name).orElseThrow()).toList();
    }

    /** @throws MortiseException if the draft is incomplete, or its filter is no expression */
    Join joinOf(JoinDraft draft, Optional<Join> old) {
        if (!isComplete(draft)) {
            throw new MortiseException("choose the tables and columns of this join first");
        }
        Join join = matching(draft, old);
        if (draft.pick().rule() != JoinDraft.Rule.REFUSE) {
            join.setPick(Elements.pick(
                    draft.pick().rule() == JoinDraft.Rule.LAST, columns(draft.parent(), draft.pick().by().stream())));
        }
        join.setName(draft.name().isBlank() ? null : draft.name().strip());
        join.setPreferred(draft.preferred());
        return join;
    }

    private Optional<Column> column(String table, String name) {
        return columnsOf(table).stream()
                .filter(column -> column.getName().equals(name))
                .findFirst();
    }

    private List<Column> columnsOf(String table) {
        return tables.find(table).map(Schemas::columnsOf).orElse(List.of());
    }

    private static boolean fit(Column child, Column parent) {
        return DataType.of(child).joinsWith(DataType.of(parent));
    }
}
