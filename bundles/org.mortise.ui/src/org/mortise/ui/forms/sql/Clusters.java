package org.mortise.ui.forms.sql;

import java.util.List;
import java.util.stream.Stream;
import org.mortise.model.schema.MaterializedView;
import org.mortise.model.schema.Schema;
import org.mortise.model.schema.Source;
import org.mortise.model.schema.SparkSource;
import org.mortise.model.schema.SqlObject;

/** The places where a materialized view can run, as a list offers them. */
final class Clusters {
    static final String EMBEDDED = "This machine (DuckDB)";

    private Clusters() {}

    static List<String> choices(Schema schema) {
        return Stream.concat(
                        Stream.of(EMBEDDED),
                        schema.getSources().stream()
                                .filter(SparkSource.class::isInstance)
                                .map(Source::getName))
                .toList();
    }

    static String of(SqlObject object) {
        return object instanceof MaterializedView view && view.getCluster() != null
                ? view.getCluster().getName()
                : EMBEDDED;
    }
}
