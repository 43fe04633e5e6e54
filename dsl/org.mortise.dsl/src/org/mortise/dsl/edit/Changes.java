package org.mortise.dsl.edit;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.mortise.dsl.ParsedModel;
import org.mortise.dsl.TextEdit;
import org.mortise.dsl.scoping.Mention;
import org.mortise.model.schema.Column;
import org.mortise.model.schema.DataObject;
import org.mortise.model.schema.Named;
import org.mortise.model.schema.Schema;

/** What is to change in a model, gathered first so that the edits of one change can allow for all the others. */
final class Changes {
    private record Copy(DataObject table, String name) {}

    private record Repetition(EObject owner, Clause clause, String text) {}

    private final List<Repetition> repetitions = new ArrayList<>();
    private final Map<Schema, List<String>> written = new LinkedHashMap<>();
    private final Map<EObject, Map<Clause, String>> clauses = new LinkedHashMap<>();
    private final Map<DataObject, List<Column>> columns = new LinkedHashMap<>();
    private final Set<Column> moved = new HashSet<>();
    private final Set<EObject> deleted = new LinkedHashSet<>();
    private final Map<Schema, List<Named>> added = new LinkedHashMap<>();
    private final Map<EObject, String> comments = new HashMap<>();
    private final List<Copy> copies = new ArrayList<>();

    /** @param text empty to remove the clause */
    void set(EObject owner, Clause clause, String text) {
        clauses.computeIfAbsent(owner, _ -> new EnumMap<>(Clause.class)).put(clause, text);
    }

    void repeat(EObject owner, Clause clause, String text) {
        repetitions.add(new Repetition(owner, clause, text));
    }

    void write(Schema schema, String declaration) {
        written.computeIfAbsent(schema, _ -> new ArrayList<>()).add(declaration);
    }

    boolean sets(EObject owner, Clause clause) {
        return clauses.getOrDefault(owner, Map.of()).containsKey(clause);
    }

    /** The columns that the table is to have, for the caller to change. */
    List<Column> columnsOf(DataObject table) {
        return columns.computeIfAbsent(table, _ -> new ArrayList<>(table.getColumns()));
    }

    Set<DataObject> tablesWithOtherColumns() {
        return columns.keySet();
    }

    void markMoved(Column column) {
        moved.add(column);
    }

    void delete(EObject element) {
        deleted.add(element);
    }

    /** Whether the element is deleted, or what holds it. */
    boolean deletes(EObject element) {
        return element != null && (deleted.contains(element) || deletes(element.eContainer()));
    }

    boolean deletesAny() {
        return !deleted.isEmpty();
    }

    /** Whether the text of a parsed element goes, or may be overwritten. */
    boolean rewrites(EObject element) {
        for (EObject part = element; part.eContainer() != null; part = part.eContainer()) {
            var feature = part.eContainmentFeature();
            if (sets(part, Clause.WHOLE)
                    || clauses.getOrDefault(part.eContainer(), Map.of()).keySet().stream()
                            .anyMatch(clause -> clause.holds(feature))) {
                return true;
            }
        }
        return deletes(element);
    }

    void add(Schema schema, List<? extends Named> declarations, Map<? extends EObject, String> theirComments) {
        added.computeIfAbsent(schema, _ -> new ArrayList<>()).addAll(declarations);
        comments.putAll(theirComments);
    }

    void copy(DataObject table, String name) {
        copies.add(new Copy(table, name));
    }

    /** The elements that are changed, copied, deleted or new. */
    Stream<EObject> subjects() {
        return Stream.of(
                        clauses.keySet().stream(),
                        columns.keySet().stream(),
                        deleted.stream(),
                        repetitions.stream().map(Repetition::owner),
                        added.values().stream().flatMap(List::stream),
                        copies.stream().map(Copy::table))
                .flatMap(some -> some);
    }

    Map<String, List<TextEdit>> toEdits(ParsedModel model) {
        Map<String, Patch> patches = new LinkedHashMap<>();
        model.texts().forEach(file -> patches.put(file.fileName(), new Patch(new SourceText(file.text()))));
        clauses.forEach((owner, texts) -> {
            if (!deletes(owner) && !moved.contains(owner)) {
                new ClauseWriter(patches.get(Mention.fileOf(owner)), owner, texts).write();
            }
        });
        for (Repetition more : repetitions) {
            new ClauseWriter(
                            patches.get(Mention.fileOf(more.owner())),
                            more.owner(),
                            clauses.getOrDefault(more.owner(), Map.of()))
                    .add(more.clause(), more.text());
        }
        columns.forEach((table, wanted) -> {
            Patch patch = patches.get(Mention.fileOf(table));
            if (!deletes(table)) {
                new ColumnListWriter(patch, table).write(wanted, moved, column -> textOf(column, patch.source()));
            }
        });
        deleted.stream().filter(element -> !(element instanceof Column)).forEach(declaration -> {
            Patch patch = patches.get(Mention.fileOf(declaration));
            patch.remove(patch.source().tokensOf(declaration));
        });
        for (Schema schema : model.schemas()) {
            var writer = new DeclarationWriter(patches.get(Mention.fileOf(schema)), schema, deleted);
            copies.stream()
                    .filter(copy -> copy.table().eContainer() == schema)
                    .forEach(copy -> writer.duplicate(copy.table(), copy.name()));
            if (added.containsKey(schema) || written.containsKey(schema)) {
                writer.add(added.getOrDefault(schema, List.of()), written.getOrDefault(schema, List.of()), comments);
            }
        }
        Map<String, List<TextEdit>> edits = new LinkedHashMap<>();
        patches.forEach((file, patch) -> edits.put(file, CommentAligner.align(patch.source(), patch.edits())));
        edits.values().removeIf(List::isEmpty);
        return edits;
    }

    private String textOf(Column column, SourceText source) {
        Patch patch = new Patch(source);
        new ClauseWriter(patch, column, clauses.getOrDefault(column, Map.of())).write();
        return patch.slice(SourceText.startOf(column), SourceText.endOf(column));
    }
}
