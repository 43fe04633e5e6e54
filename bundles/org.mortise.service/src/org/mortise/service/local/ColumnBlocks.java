package org.mortise.service.local;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.mortise.dsl.Language;
import org.mortise.dsl.ParsedModel;
import org.mortise.dsl.SchemaText;
import org.mortise.dsl.TextEdit;
import org.mortise.dsl.edit.SchemaEdits;
import org.mortise.dsl.edit.SqlColumns;
import org.mortise.loader.SqlDefinitions;
import org.mortise.model.ModelException;
import org.mortise.model.Schemas;
import org.mortise.model.depend.Dependencies;
import org.mortise.model.depend.Node;
import org.mortise.model.schema.DataObject;
import org.mortise.model.schema.Schema;
import org.mortise.model.schema.SqlObject;
import org.mortise.service.Call;
import org.mortise.service.InvalidTextException;
import org.mortise.service.inspect.TableName;

/** Fits the column blocks of SQL objects to their SQL, each after those that it reads. */
final class ColumnBlocks {
    private final Call call;
    private final Path projectFolder;
    private final List<SchemaText> draft;
    private DraftModel model;

    ColumnBlocks(Call call, Path projectFolder, List<SchemaText> draft) {
        this.call = call;
        this.projectFolder = projectFolder;
        this.draft = draft;
        model = DraftModel.of(draft);
    }

    Map<String, List<TextEdit>> editsFor(String target) {
        List<Map<String, List<TextEdit>>> steps = new ArrayList<>();
        for (TableName name : namesIn(target)) {
            Map<String, List<TextEdit>> edits = editsFor((SqlObject) model.object(name));
            if (!edits.isEmpty()) {
                steps.add(edits);
                model = DraftModel.of(model.texts().stream()
                        .map(file -> new SchemaText(
                                file.fileName(),
                                TextEdit.apply(file.text(), edits.getOrDefault(file.fileName(), List.of()))))
                        .toList());
            }
        }
        return steps.size() == 1 ? steps.getFirst() : differences();
    }

    private List<TableName> namesIn(String target) {
        List<Schema> schemas = model.parsed().schemas();
        Set<DataObject> wanted = Set.copyOf(Target.resolve(schemas, target).objects());
        if (wanted.stream().noneMatch(SqlObject.class::isInstance)) {
            return List.of();
        }
        Stream<EObject> ordered = wanted.size() == 1
                ? Stream.empty()
                : new Dependencies(schemas, SqlDefinitions.READS)
                        .order().stream().map(Node::element);
        return Stream.concat(ordered, wanted.stream())
                .filter(element -> element instanceof SqlObject && wanted.contains(element))
                .map(SqlObject.class::cast)
                .distinct()
                .map(object -> new TableName(Schemas.schemaOf(object).getName(), object.getName()))
                .toList();
    }

    private Map<String, List<TextEdit>> editsFor(SqlObject object) {
        ParsedModel parsed = model.parsed();
        try {
            var given = SqlDefinitions.READS.columnsOf(object, parsed.schemas(), projectFolder, call.cancellation());
            return SqlColumns.write(new SchemaEdits(parsed), object, given).edits();
        } catch (ModelException fault) {
            throw new InvalidTextException(Diagnostics.of(List.of(Language.locate(fault)), model.texts()));
        }
    }

    /** Several steps become one edit for each file, from its first change to its last. */
    private Map<String, List<TextEdit>> differences() {
        Map<String, List<TextEdit>> edits = new LinkedHashMap<>();
        for (int file = 0; file < draft.size(); file++) {
            String before = draft.get(file).text();
            String after = model.texts().get(file).text();
            if (!before.equals(after)) {
                edits.put(draft.get(file).fileName(), List.of(TextEdit.between(before, after)));
            }
        }
        return edits;
    }
}
