package org.mortise.dsl.scoping;

import com.google.common.collect.Streams;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EReference;
import org.eclipse.xtext.nodemodel.ILeafNode;
import org.eclipse.xtext.nodemodel.INode;
import org.eclipse.xtext.nodemodel.util.NodeModelUtils;
import org.mortise.dsl.MortiseResource;
import org.mortise.model.Schemas;
import org.mortise.model.schema.ColumnReference;
import org.mortise.model.schema.Named;
import org.mortise.model.schema.ResultItem;
import org.mortise.model.schema.Schema;
import org.mortise.model.schema.SchemaPackage;

/** One token that names a parsed element, in its declaration or in a reference. {@code hr.staff} holds two. */
public record Mention(Named element, boolean declares, String file, int offset, int length) {
    /** Empty for an element with no name, as most joins are. A result without as is named by its column. */
    public static Optional<Mention> declarationOf(Named element) {
        EObject declaration = Schemas.declarationOf(element);
        List<INode> nodes = declaration instanceof ResultItem item
                        && item.getName() == null
                        && item.getExpression() instanceof ColumnReference column
                ? NodeModelUtils.findNodesForFeature(column, SchemaPackage.Literals.COLUMN_REFERENCE__VALUE)
                : NodeModelUtils.findNodesForFeature(declaration, SchemaPackage.Literals.NAMED__NAME);
        return nodes.stream()
                .findFirst()
                .map(node -> new Mention(element, true, fileOf(element), node.getOffset(), node.getLength()));
    }

    /**
     * The declaration, and then the references in the order of the schemas and of their text. Those of a column include
     * the uses of results that take their name from it.
     */
    public static List<Mention> of(List<Schema> schemas, Named element) {
        Set<Named> namesakes = AnalysisColumns.namesakesOf(schemas, element);
        Stream<Mention> references = schemas.stream()
                .flatMap(schema -> Streams.stream(schema.eAllContents())
                        .filter(holder -> holder.eCrossReferences().stream()
                                .anyMatch(target -> namesakes.contains(target) || target.eContainer() == element))
                        .flatMap(holder -> referencesIn(holder).stream())
                        .filter(mention -> namesakes.contains(mention.element))
                        .sorted(Comparator.comparingInt(Mention::offset)));
        return Stream.concat(declarationOf(element).stream(), references).toList();
    }

    /** The name that touches the offset, in the text of a parsed schema or query. */
    public static Optional<Mention> at(EObject parsed, int offset) {
        INode root = NodeModelUtils.getNode(parsed).getRootNode();
        return Stream.of(offset, offset - 1)
                .filter(place -> place >= 0 && place < root.getTotalLength())
                .map(place -> NodeModelUtils.findLeafNodeAtOffset(root, place))
                .flatMap(leaf -> Stream.ofNullable(NodeModelUtils.findActualSemanticObjectFor(leaf))
                        .flatMap(Mention::in)
                        .filter(mention -> mention.offset == leaf.getOffset()))
                .findFirst();
    }

    private static Stream<Mention> in(EObject holder) {
        Stream<Mention> declaration = holder instanceof Named named && named.getName() != null
                ? declarationOf(AnalysisColumns.columnOf(named)).stream()
                : Stream.empty();
        return Stream.concat(declaration, referencesIn(holder).stream());
    }

    private static List<Mention> referencesIn(EObject holder) {
        List<Mention> mentions = new ArrayList<>();
        for (EReference reference : holder.eClass().getEAllReferences()) {
            if (reference.isContainment() || !holder.eIsSet(reference)) {
                continue;
            }
            List<?> targets = reference.isMany() ? (List<?>) holder.eGet(reference) : List.of(holder.eGet(reference));
            List<INode> nodes = NodeModelUtils.findNodesForFeature(holder, reference);
            for (int i = 0; i < Math.min(nodes.size(), targets.size()); i++) {
                EObject target = (EObject) targets.get(i);
                for (ILeafNode segment : NameLinker.segmentsOf(nodes.get(i)).reversed()) {
                    if (target instanceof Named named && !named.eIsProxy()) {
                        mentions.add(
                                new Mention(named, false, fileOf(holder), segment.getOffset(), segment.getLength()));
                        target = named.eContainer();
                    }
                }
            }
        }
        return mentions;
    }

    /** What messages call the text that holds a parsed element. */
    public static String fileOf(EObject element) {
        return ((MortiseResource) element.eResource()).origin();
    }
}
