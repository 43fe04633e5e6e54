package org.mortise.dsl.validation;

import java.util.List;
import java.util.stream.Stream;
import org.mortise.model.ChartKind;
import org.mortise.model.ModelException;
import org.mortise.model.schema.Schema;

/** The faults of views and dashboards, apart from those of their queries. */
final class PresentationFaults {
    /** Each is a query, and all run whenever the page opens. */
    private static final int MOST_VIEWS = 100;

    private PresentationFaults() {}

    static Stream<ModelException> of(Schema schema) {
        List<String> kinds = Stream.of(ChartKind.values()).map(ChartKind::word).toList();
        return Stream.concat(
                schema.getViews().stream()
                        .filter(view -> view.getChart() != null
                                && ChartKind.named(view.getChart()).isEmpty())
                        .map(view -> new ModelException(
                                view,
                                "there is no chart " + view.getChart() + "; choose from " + String.join(", ", kinds))),
                schema.getDashboards().stream()
                        .filter(dashboard -> dashboard.getViews().size() > MOST_VIEWS)
                        .map(dashboard ->
                                new ModelException(dashboard, "a dashboard shows at most " + MOST_VIEWS + " views")));
    }
}
