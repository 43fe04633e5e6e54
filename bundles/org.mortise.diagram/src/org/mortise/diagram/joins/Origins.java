package org.mortise.diagram.joins;

import java.util.List;
import java.util.stream.Stream;
import org.mortise.model.ModelException;
import org.mortise.model.References;
import org.mortise.model.depend.Edge;
import org.mortise.model.depend.SqlReads;
import org.mortise.model.schema.Alias;
import org.mortise.model.schema.Analysis;
import org.mortise.model.schema.Column;
import org.mortise.model.schema.ColumnReference;
import org.mortise.model.schema.DataObject;
import org.mortise.model.schema.ObjectReference;
import org.mortise.model.schema.Query;
import org.mortise.model.schema.Schema;
import org.mortise.model.schema.SqlObject;
import org.mortise.model.schema.View;

/** Finds the objects whose rows an alias or a derived table is made from. */
record Origins(List<Schema> project, SqlReads sql) {
    List<DataObject> of(DataObject object) {
        Stream<DataObject> read = switch (object) {
            case Alias alias -> Stream.ofNullable(alias.getTarget());
            case Analysis analysis -> namedIn(analysis.getQuery());
            case SqlObject defined -> readBy(defined);
            default -> Stream.empty();
        };
        return read.filter(other -> other != object && other != null && other.eContainer() != null)
                .distinct()
                .toList();
    }

    private static Stream<DataObject> namedIn(Query query) {
        Stream.Builder<DataObject> named = Stream.builder();
        query.eAllContents().forEachRemaining(part -> {
            if (part instanceof ObjectReference reference) {
                named.add(reference.getObject());
            } else if (part instanceof ColumnReference reference && reference.getValue() instanceof Column column) {
                named.add(References.objectOf(reference, column));
            }
        });
        return named.build();
    }

    private Stream<DataObject> readBy(SqlObject object) {
        try {
            return sql.of(object, project).stream().map(Edge::source).flatMap(source -> switch (source.element()) {
                case DataObject read -> Stream.of(read);
                case View view -> namedIn(view.getQuery());
                default -> Stream.empty();
            });
        } catch (ModelException _) {
            // The editor shows the fault at its place.
            return Stream.empty();
        }
    }
}
