package org.mortise.dsl.validation;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.eclipse.xtext.diagnostics.Diagnostic;
import org.eclipse.xtext.linking.impl.XtextLinkingDiagnostic;
import org.eclipse.xtext.nodemodel.INode;
import org.eclipse.xtext.nodemodel.util.NodeModelUtils;
import org.mortise.dsl.Fix;
import org.mortise.dsl.MortiseResource;
import org.mortise.dsl.formatting.SchemaPrinter;
import org.mortise.dsl.scoping.Namespace;
import org.mortise.model.Cycles;
import org.mortise.model.Schemas;
import org.mortise.model.schema.Alias;
import org.mortise.model.schema.DataObject;
import org.mortise.model.schema.SchemaPackage.Literals;
import org.mortise.model.schema.Table;

/** Aliases that lead to no table. They count as unknown names, since nothing that uses them can be linked. */
public final class AliasFaults {
    private static final int LONGEST_CHAIN = 20;

    private AliasFaults() {}

    /** Adds the errors to the aliases' files. This comes before all other linking, and cuts each faulty chain. */
    public static void report(Namespace namespace) {
        List<Alias> aliases = namespace.schemas().stream()
                .flatMap(schema -> schema.getObjects().stream())
                .filter(Alias.class::isInstance)
                .map(Alias.class::cast)
                .toList();
        Cycles<Alias> sorted = Cycles.among(
                aliases,
                alias -> alias.getTarget() instanceof Alias next && !next.eIsProxy() ? List.of(next) : List.of());
        for (List<Alias> circle : sorted.circles()) {
            report(
                    circle.getFirst(),
                    "this alias stands for itself: " + Cycles.describe(circle, Alias::getName),
                    namesakes(namespace, circle.getFirst()));
        }
        Map<DataObject, Integer> lengths = new HashMap<>();
        for (Alias alias : sorted.order()) {
            int length = lengths.getOrDefault(alias.getTarget(), 0) + 1;
            if (length > LONGEST_CHAIN) {
                report(
                        alias,
                        "this alias leads through more than " + LONGEST_CHAIN + " others; name the table itself",
                        List.of());
            } else {
                lengths.put(alias, length);
            }
        }
    }

    /** An alias that names itself mostly means another schema's table of that name. */
    private static List<Fix> namesakes(Namespace namespace, Alias alias) {
        INode target = targetOf(alias);
        return namespace
                .named(null, Table.class, alias.getTarget().getName())
                .map(table -> Fix.change(
                        target.getOffset(),
                        target.getLength(),
                        SchemaPrinter.reference(table, Schemas.schemaOf(alias))))
                .toList();
    }

    private static void report(Alias alias, String message, List<Fix> fixes) {
        var errors = alias.eResource().getErrors();
        if (errors.size() < MortiseResource.MAX_ERRORS) {
            List<Fix> all = Stream.concat(
                            fixes.stream(), Stream.of(Cures.removal("this alias", NodeModelUtils.getNode(alias))))
                    .toList();
            errors.add(new XtextLinkingDiagnostic(
                    targetOf(alias), message, Diagnostic.LINKING_DIAGNOSTIC, Fix.asData(all)));
        }
        alias.setTarget(null);
    }

    private static INode targetOf(Alias alias) {
        return NodeModelUtils.findNodesForFeature(alias, Literals.ALIAS__TARGET).getFirst();
    }
}
