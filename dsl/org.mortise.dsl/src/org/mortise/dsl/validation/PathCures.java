package org.mortise.dsl.validation;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.xtext.EcoreUtil2;
import org.eclipse.xtext.nodemodel.INode;
import org.eclipse.xtext.nodemodel.util.NodeModelUtils;
import org.mortise.dsl.Fix;
import org.mortise.dsl.TextEdit;
import org.mortise.dsl.formatting.SchemaPrinter;
import org.mortise.dsl.scoping.Namespace;
import org.mortise.dsl.syntax.Spelling;
import org.mortise.model.ModelException;
import org.mortise.model.References;
import org.mortise.model.Schemas;
import org.mortise.model.schema.Column;
import org.mortise.model.schema.ColumnReference;
import org.mortise.model.schema.DataObject;
import org.mortise.model.schema.Join;
import org.mortise.model.schema.Query;
import org.mortise.model.schema.Schema;
import org.mortise.model.schema.SchemaPackage.Literals;
import org.mortise.model.schema.Waypoint;

/** The ways to choose among several paths in a formula, analysis or view: via, preferred, or an alias. */
final class PathCures {
    private final Namespace namespace;
    private final List<List<Join>> paths;
    private final Schema home;
    private final DataObject target;
    /** All of them get one path, so that groups, filters and order stay in step. */
    private final List<ColumnReference> references;

    PathCures(Namespace namespace, ModelException fault) {
        this.namespace = namespace;
        paths = fault.paths();
        home = EcoreUtil2.getContainerOfType(fault.element(), Schema.class);
        target = paths.getFirst().getLast().getParent();
        EObject query = EcoreUtil2.getContainerOfType(fault.element(), Query.class);
        EObject formula = EcoreUtil2.getContainerOfType(fault.element(), Column.class);
        references = References.within(query != null ? query : formula != null ? formula : fault.element()).stream()
                .filter(each -> each.getVia().isEmpty()
                        && each.getValue() instanceof Column column
                        && References.objectOf(each, column) == target)
                .toList();
    }

    List<Fix> all() {
        return Stream.<Function<List<Join>, Optional<Fix>>>of(this::via, this::preferred, this::alias)
                .flatMap(cure -> paths.stream().flatMap(path -> cure.apply(path).stream()))
                .toList();
    }

    /** The joins that no other path has. */
    private Stream<Join> ownJoinsOf(List<Join> path) {
        return path.stream().filter(join -> paths.stream().allMatch(other -> other == path || !other.contains(join)));
    }

    private Optional<Fix> via(List<Join> path) {
        Stream<Waypoint> tables = path.stream()
                .map(Join::getParent)
                .filter(stop -> paths.stream()
                        .allMatch(other -> other == path || other.stream().noneMatch(join -> join.getParent() == stop)))
                .map(Waypoint.class::cast);
        Optional<Fix> byName = Stream.concat(ownJoinsOf(path).filter(join -> join.getName() != null), tables)
                .findFirst()
                .map(stop -> "via " + SchemaPrinter.reference(stop, home))
                .map(via -> new Fix("Go " + via, appended(via).toList()));
        return byName.or(() -> editable(path).findFirst().map(this::viaNewName)).filter(_ -> !references.isEmpty());
    }

    private Fix viaNewName(Join join) {
        String name = roleOf(join);
        return new Fix(
                "Name the join " + Schemas.describe(join) + " " + name + ", and go via it",
                Stream.concat(appended("via " + name), Stream.of(behind(join, " as " + name)))
                        .toList());
    }

    private Stream<TextEdit> appended(String via) {
        return references.stream().map(each -> new TextEdit(valueOf(each).getEndOffset(), 0, " " + via));
    }

    private Optional<Fix> preferred(List<Join> path) {
        return editable(path)
                .filter(_ -> paths.stream().flatMap(List::stream).noneMatch(Join::isPreferred))
                .findFirst()
                .map(join ->
                        new Fix("Mark the join " + Schemas.describe(join) + " preferred", behind(join, " preferred")));
    }

    /** The last join then leads to the alias. One with a name or a condition has uses that would break. */
    private Optional<Fix> alias(List<Join> path) {
        return editable(path)
                .filter(join -> join == path.getLast()
                        && join.getName() == null
                        && join.getCondition() == null
                        && join.getPick() == null
                        && !references.isEmpty())
                .findFirst()
                .map(join -> {
                    String name = roleOf(join);
                    INode parent = NodeModelUtils.findNodesForFeature(join, Literals.JOIN__PARENT)
                            .getFirst();
                    String lineBreak = parent.getRootNode().getText().contains("\r\n") ? "\r\n" : "\n";
                    List<TextEdit> edits = new ArrayList<>(
                            references.stream().map(each -> through(name, each)).toList());
                    edits.add(new TextEdit(
                            NodeModelUtils.getNode(join).getOffset(),
                            0,
                            "alias " + name + " = " + SchemaPrinter.reference(target, home) + lineBreak));
                    edits.add(new TextEdit(parent.getOffset(), parent.getLength(), name));
                    return new Fix(
                            "Lead " + Schemas.describe(join) + " to a new alias " + name + ", and read that", edits);
                });
    }

    private static TextEdit through(String alias, ColumnReference reference) {
        int value = valueOf(reference).getOffset();
        int start = Stream.of(Literals.COLUMN_REFERENCE__SCHEMA, Literals.COLUMN_REFERENCE__OBJECT)
                .flatMap(feature -> NodeModelUtils.findNodesForFeature(reference, feature).stream())
                .mapToInt(INode::getOffset)
                .min()
                .orElse(value);
        return new TextEdit(start, value - start, alias + ".");
    }

    private Stream<Join> editable(List<Join> path) {
        return ownJoinsOf(path).filter(join -> join.eContainer() == home);
    }

    /** A free name for what a join leads to: payer, for the column payer_id. */
    private String roleOf(Join join) {
        String stem = join.getChildColumns().isEmpty()
                ? join.getParent().getName()
                : join.getChildColumns().getFirst().getName().replaceFirst("(?<=.)(?i:_id|_key)$", "");
        String name = stem;
        for (int number = 2;
                namespace.named(home, Waypoint.class, name).findAny().isPresent();
                number++) {
            name = stem + "_" + number;
        }
        return Spelling.name(name);
    }

    private static TextEdit behind(Join join, String text) {
        return new TextEdit(NodeModelUtils.getNode(join).getEndOffset(), 0, text);
    }

    static INode valueOf(ColumnReference reference) {
        return NodeModelUtils.findNodesForFeature(reference, Literals.COLUMN_REFERENCE__VALUE)
                .getFirst();
    }
}
