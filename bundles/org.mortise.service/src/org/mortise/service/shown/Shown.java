package org.mortise.service.shown;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.mortise.dsl.Language;
import org.mortise.model.ChartKind;
import org.mortise.model.MortiseException;
import org.mortise.model.Suggestions;
import org.mortise.model.schema.Presentation;
import org.mortise.model.schema.Schema;

/** A view or dashboard of a schema. */
public sealed interface Shown {
    Heading heading();

    /** The views that it shows, in order. */
    List<View> views();

    /** @param title its friendly name, or else its name */
    record Heading(String schema, String name, String title, Optional<String> description) {
        static Heading of(Presentation shown) {
            return new Heading(
                    ((Schema) shown.eContainer()).getName(),
                    shown.getName(),
                    Objects.requireNonNullElse(shown.getTitle(), shown.getName()),
                    Optional.ofNullable(shown.getDescription()));
        }

        public String fullName() {
            return schema + "." + name;
        }
    }

    record View(Heading heading, String query, Optional<ChartKind> chart) implements Shown {
        public static View of(org.mortise.model.schema.View view) {
            return new View(
                    Heading.of(view), Language.unindentedTextOf(view.getQuery()), ChartKind.named(view.getChart()));
        }

        @Override
        public List<View> views() {
            return List.of(this);
        }
    }

    record Dashboard(Heading heading, List<View> views) implements Shown {
        public static Dashboard of(org.mortise.model.schema.Dashboard dashboard) {
            return new Dashboard(
                    Heading.of(dashboard),
                    dashboard.getViews().stream().map(View::of).toList());
        }
    }

    /** Those of linked schemas: each schema's views, and then its dashboards. */
    static List<Shown> in(List<Schema> schemas) {
        return schemas.stream()
                .flatMap(schema -> Stream.<Shown>concat(
                        schema.getViews().stream().map(View::of),
                        schema.getDashboards().stream().map(Dashboard::of)))
                .toList();
    }

    /** The one with a name, which needs its schema in front only where several have it. */
    static Shown named(String name, List<Shown> all) {
        List<Shown> found = all.stream()
                .filter(shown -> shown.heading().name().equalsIgnoreCase(name)
                        || shown.heading().fullName().equalsIgnoreCase(name))
                .toList();
        if (found.isEmpty()) {
            List<String> names =
                    all.stream().map(shown -> shown.heading().name()).toList();
            throw new MortiseException(
                    "no saved view or dashboard is called " + name + Suggestions.didYouMean(name, names));
        }
        if (found.size() > 1) {
            List<String> names =
                    found.stream().map(shown -> shown.heading().fullName()).toList();
            throw new MortiseException(name + " is ambiguous; write " + String.join(" or ", names));
        }
        return found.getFirst();
    }
}
