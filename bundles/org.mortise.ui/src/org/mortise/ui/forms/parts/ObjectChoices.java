package org.mortise.ui.forms.parts;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.mortise.dsl.formatting.SchemaPrinter;
import org.mortise.model.schema.DataObject;
import org.mortise.model.schema.Named;
import org.mortise.model.schema.Schema;
import org.mortise.ui.session.ProjectModel;

/** All objects of a project by the names that one schema has for them, its own first. */
public final class ObjectChoices {
    private final Schema home;
    private final Map<String, DataObject> objects = new LinkedHashMap<>();

    public ObjectChoices(ProjectModel model, Schema home) {
        this.home = home;
        Stream.concat(Stream.of(home), model.schemas().stream().filter(schema -> schema != home))
                .flatMap(schema -> schema.getObjects().stream()
                        .sorted(Comparator.comparing(Named::getName, String.CASE_INSENSITIVE_ORDER)))
                .forEach(object -> objects.put(labelOf(object), object));
    }

    public String labelOf(DataObject object) {
        return SchemaPrinter.reference(object, home);
    }

    public List<String> labels() {
        return List.copyOf(objects.keySet());
    }

    public Optional<DataObject> find(String label) {
        return Optional.ofNullable(objects.get(label));
    }
}
