package org.mortise.service.local;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.mortise.dsl.Language;
import org.mortise.model.Schemas;
import org.mortise.model.schema.Column;
import org.mortise.model.schema.Table;
import org.mortise.model.schema.Version;
import org.mortise.sources.detect.Lazy;
import org.mortise.sources.detect.SourceChanges;
import org.mortise.store.VersionStore;

/** What the user has done to a table, going by what was detected and by the schema's saved versions. */
final class UserEdits implements SourceChanges.HandEdits {
    /** So many of the latest versions are searched, and the first. */
    private static final int VERSIONS = 20;

    private final Table table;
    private final Detections detections;
    private final Supplier<Set<String>> onceRead;

    UserEdits(Table table, Detections detections, VersionStore versions) {
        this.table = table;
        this.detections = detections;
        onceRead = new Lazy<>(() -> readIn(versions));
    }

    @Override
    public Chooser ofType(Column column) {
        return detections.chooserOf(column);
    }

    @Override
    public boolean leavesOut(String sourceName) {
        return detections.isEdited(table) && onceRead.get().contains(sourceName.toLowerCase(Locale.ROOT));
    }

    private Set<String> readIn(VersionStore versions) {
        String schema = Schemas.schemaOf(table).getName();
        int newest = (int) versions.history(schema).stream()
                .filter(Version.class::isInstance)
                .count();
        List<String> place = Counterparts.placeOf(table.getExtractions().getFirst());
        return IntStream.rangeClosed(1, newest)
                .filter(number -> number == 1 || number > newest - VERSIONS)
                .mapToObj(number -> versions.find(schema, number))
                .flatMap(Optional::stream)
                .filter(version -> version.getText() != null)
                .flatMap(version -> Schemas.tablesOf(Language.parseSaved(List.of(ProjectState.textOf(version)))
                        .schemas()))
                .filter(old -> Names.same(old.getName(), table.getName())
                        && !old.getExtractions().isEmpty()
                        && Counterparts.placeOf(old.getExtractions().getFirst()).equals(place))
                .flatMap(old -> Schemas.storedColumnsOf(old).stream())
                .map(column -> Schemas.sourceNameOf(column).toLowerCase(Locale.ROOT))
                .collect(Collectors.toSet());
    }
}
