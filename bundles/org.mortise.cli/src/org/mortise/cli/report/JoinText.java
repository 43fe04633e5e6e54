package org.mortise.cli.report;

import java.util.stream.Collectors;
import org.mortise.dsl.Language;
import org.mortise.service.JoinDescription;

/** A join as a schema writes it. */
final class JoinText {
    private JoinText() {}

    static String of(JoinDescription join) {
        return schemaOf(join.child(), join) + end(join.child()) + " -> " + schemaOf(join.parent(), join)
                + end(join.parent())
                + join.condition().map(condition -> " " + condition.text()).orElse("")
                + join.name().map(name -> " as " + Language.quoteName(name)).orElse("")
                + (join.preferred() ? " preferred" : "");
    }

    private static String schemaOf(JoinDescription.End end, JoinDescription join) {
        return join.child().schema().equals(join.parent().schema()) ? "" : Language.quoteName(end.schema()) + ".";
    }

    private static String end(JoinDescription.End end) {
        String object = Language.quoteName(end.object());
        return end.columns().isEmpty()
                ? object
                : end.columns().stream().map(Language::quoteName).collect(Collectors.joining(", ", object + "(", ")"));
    }
}
