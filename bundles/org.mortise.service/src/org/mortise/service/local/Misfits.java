package org.mortise.service.local;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.mortise.model.ObjectKind;
import org.mortise.model.Schemas;
import org.mortise.model.schema.Column;
import org.mortise.model.schema.Table;
import org.mortise.staging.Binding;
import org.mortise.staging.ColumnOrigin;
import org.mortise.staging.Origin;
import org.mortise.staging.Serving;
import org.mortise.staging.TableData;
import org.mortise.staging.TableData.StagedColumn;

/** Says in words how a table's definition differs from its stored data. */
final class Misfits {
    private Misfits() {}

    /** What only a full load mends. */
    static List<String> of(Table table, Binding binding) {
        Optional<TableData> previous = binding.previousDataOf(table);
        if (previous.isEmpty()) {
            return List.of(table.isManaged() ? "it is not built yet" : "it is not loaded yet");
        }
        if (binding.dataOf(table).isEmpty()) {
            return List.of(ofRows(table, previous.get().origin(), binding));
        }
        return Schemas.storedColumnsOf(table).stream()
                .flatMap(column -> ofColumn(column, previous.get(), binding).stream())
                .toList();
    }

    /** What a load from staging mends. */
    static List<String> inEngine(Table table, TableData data, boolean unfiltered) {
        List<String> reasons = new ArrayList<>();
        Serving was = data.serving();
        Serving now = Serving.of(table);
        if (was.filter().isEmpty() != now.filter().isEmpty()) {
            reasons.add(was.filter().isEmpty() ? "it has a new load filter" : "its load filter was removed");
        } else if (!was.filter().equals(now.filter()) || unfiltered) {
            reasons.add(
                    was.filter().equals(now.filter()) && now.withheld()
                            ? "it is not optimized, so its filtered rows leave the engine"
                            : "its load filter changed");
        }
        if (was.withheld() && !now.withheld()) {
            reasons.add("it became optimized");
        }
        return reasons;
    }

    private static String ofRows(Table table, Origin was, Binding binding) {
        Origin now = Origin.of(table);
        if (was.objectKind() != ObjectKind.of(table)) {
            return "its type changed from " + was.objectKind() + " to " + ObjectKind.of(table);
        }
        if (!now.hasPlaceOf(was) && !now.isManaged()) {
            return now.isDerived() ? "its query changed, or something that it reads" : "its source changed";
        }
        if (!now.options().equals(was.options())) {
            return "its read options changed";
        }
        if (!now.key().equals(was.key())) {
            return Schemas.keyOf(table).stream()
                    .filter(_ -> namesOf(now.key()).equals(namesOf(was.key())))
                    .flatMap(column -> binding.formerOf(column).map(former -> changeOf(column, former)).stream())
                    .findFirst()
                    .orElse("its key changed");
        }
        return now.keepLast() == was.keepLast() && Objects.equals(now.keepBy(), was.keepBy())
                ? "its columns changed"
                : "its keep last rule changed";
    }

    private static List<String> namesOf(List<ColumnOrigin> columns) {
        return columns.stream().map(ColumnOrigin::name).toList();
    }

    private static Optional<String> ofColumn(Column column, TableData data, Binding binding) {
        return switch (binding.stateOf(column)) {
            case PENDING -> Optional.empty();
            case MISSING ->
                binding.formerOf(column)
                        .map(former -> changeOf(column, former))
                        .or(() -> Optional.of("the new column " + column.getName() + " is required"));
            case STORED ->
                Optional.of(column.getName() + " became required")
                        .filter(_ -> Schemas.isRequired(column) && data.mayHoldNulls(ColumnOrigin.of(column)));
        };
    }

    private static String changeOf(Column column, StagedColumn former) {
        ColumnOrigin now = ColumnOrigin.of(column);
        ColumnOrigin was = former.origin();
        if (!now.dataType().equals(was.dataType())) {
            return "the type of " + column.getName() + " changed from " + was.dataType() + " to " + now.dataType();
        }
        if (now.isEncrypted() != was.isEncrypted()) {
            return column.getName() + (now.isEncrypted() ? " became encrypted" : " is no longer encrypted");
        }
        return now.name().equals(was.name())
                ? "the read options of " + column.getName() + " changed"
                : column.getName() + " reads another column of the source";
    }
}
