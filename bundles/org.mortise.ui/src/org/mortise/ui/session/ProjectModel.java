package org.mortise.ui.session;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.eclipse.emf.ecore.EObject;
import org.mortise.dsl.Language;
import org.mortise.dsl.ParsedModel;
import org.mortise.dsl.SchemaText;
import org.mortise.model.ModelException;
import org.mortise.model.schema.DataObject;
import org.mortise.model.schema.Schema;
import org.mortise.service.Validation;

/** One parse of all of a project's schemas, with the texts that it was made from. Nothing may change it. */
public final class ProjectModel {
    private final ParsedModel parsed;
    private final boolean sound;
    private final Map<ElementId, EObject> elements = new HashMap<>();

    ProjectModel(List<SchemaText> texts) {
        parsed = Validation.parse(texts);
        sound = schemas().size() == texts.size()
                && schemas().stream()
                        .allMatch(schema -> schema.eResource().getErrors().isEmpty());
        if (sound) {
            schemas().forEach(this::index);
        }
    }

    private void index(Schema schema) {
        remember(List.of(schema));
        remember(schema.getSources());
        remember(schema.getObjects());
        remember(schema.getJoins());
        remember(schema.getViews());
        remember(schema.getDashboards());
        for (DataObject table : schema.getObjects()) {
            remember(table.getColumns());
        }
    }

    private void remember(List<? extends EObject> some) {
        some.forEach(element -> elements.putIfAbsent(ElementId.of(element), element));
    }

    public List<SchemaText> texts() {
        return parsed.texts();
    }

    public Optional<String> textOf(String file) {
        return indexOf(file).map(index -> texts().get(index).text());
    }

    public ParsedModel parsed() {
        return parsed;
    }

    public List<Schema> schemas() {
        return parsed.schemas();
    }

    /**
     * Whether the syntax is right and all names are known. There may still be errors that a form can mend, such as a
     * join of unlike types. The methods below need a sound model.
     */
    public boolean isSound() {
        return sound;
    }

    public Optional<Schema> schemaIn(String file) {
        return indexOf(file).map(schemas()::get);
    }

    public Optional<EObject> find(ElementId id) {
        return Optional.ofNullable(elements.get(id));
    }

    public <T extends EObject> Optional<T> find(ElementId id, Class<T> type) {
        return find(id).filter(type::isInstance).map(type::cast);
    }

    /** The whole text of an element. */
    public Place placeOf(EObject element) {
        return Place.of(Language.locate(new ModelException(element, "")));
    }

    private Optional<Integer> indexOf(String file) {
        return IntStream.range(0, texts().size())
                .filter(index -> texts().get(index).fileName().equals(file))
                .boxed()
                .findFirst();
    }
}
