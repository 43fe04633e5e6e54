package org.mortise.service.local;

import java.util.List;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.mortise.dsl.edit.ClauseText;
import org.mortise.model.Schemas;
import org.mortise.model.compare.Change;
import org.mortise.model.compare.Comparison;
import org.mortise.model.compare.Parts;
import org.mortise.model.schema.Column;
import org.mortise.model.schema.Named;
import org.mortise.model.schema.SchemaPackage.Literals;
import org.mortise.service.Diagnostic;
import org.mortise.service.versions.Difference;
import org.mortise.service.versions.Difference.Kind;
import org.mortise.service.versions.Difference.ModelChange;

/** Turns a comparison into plain values. */
final class Differences {
    private Differences() {}

    static Difference of(String schema, Snapshots.Parsed from, Snapshots.Parsed to) {
        List<Diagnostic> errors = Stream.concat(from.syntaxErrors().stream(), to.syntaxErrors().stream())
                .distinct()
                .toList();
        List<Change> changes = errors.isEmpty()
                ? Comparison.of(
                                from.schema().stream().toList(),
                                to.schema().stream().toList())
                        .changes()
                : List.of();
        return new Difference(
                schema,
                from.snapshot(),
                to.snapshot(),
                changes.stream().map(Differences::plain).toList(),
                errors);
    }

    private static ModelChange plain(Change change) {
        return switch (change) {
            case Change.Added(Named element) -> plain(Kind.ADDED, element, "", "", definitionOf(element));
            case Change.Removed(Named element) -> plain(Kind.REMOVED, element, "", definitionOf(element), "");
            case Change.Renamed(Named before, Named after) ->
                plain(Kind.RENAMED, after, "name", before.getName(), after.getName());
            case Change.Retyped(Named before, Named after) ->
                plain(Kind.CHANGED, after, "kind", Parts.kindOf(before), Parts.kindOf(after));
            case Change.Changed(Named before, Named after, EStructuralFeature feature) ->
                plain(
                        Kind.CHANGED,
                        after,
                        Parts.clauseOf(feature),
                        ClauseText.of(before, feature),
                        ClauseText.of(after, feature));
        };
    }

    private static ModelChange plain(Kind kind, Named element, String clause, String before, String after) {
        return new ModelChange(
                kind,
                Parts.kindOf(element),
                ClauseText.nameOf(element),
                clause,
                before,
                after,
                ClauseText.lineOf(element));
    }

    private static String definitionOf(Named element) {
        return element instanceof Column column && column.getResult() == null
                ? ClauseText.of(column, Schemas.isFormula(column) ? Literals.COLUMN__FORMULA : Literals.COLUMN__TYPE)
                : "";
    }
}
