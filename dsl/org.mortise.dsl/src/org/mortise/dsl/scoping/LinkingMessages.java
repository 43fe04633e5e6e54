package org.mortise.dsl.scoping;

import com.google.common.base.Suppliers;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EReference;
import org.eclipse.xtext.EcoreUtil2;
import org.eclipse.xtext.naming.QualifiedName;
import org.eclipse.xtext.nodemodel.INode;
import org.eclipse.xtext.nodemodel.util.NodeModelUtils;
import org.mortise.dsl.Fix;
import org.mortise.dsl.syntax.Spelling;
import org.mortise.model.Schemas;
import org.mortise.model.Suggestions;
import org.mortise.model.schema.Alias;
import org.mortise.model.schema.Column;
import org.mortise.model.schema.ColumnReference;
import org.mortise.model.schema.DataObject;
import org.mortise.model.schema.Join;
import org.mortise.model.schema.Named;
import org.mortise.model.schema.ResultItem;
import org.mortise.model.schema.Schema;
import org.mortise.model.schema.SchemaPackage;

/** Says why a name links to nothing, and what may have been meant. */
public final class LinkingMessages {
    private static final int MOST_LISTED = 8;

    private final EObject context;
    private final EReference reference;
    private final INode node;
    private final QualifiedName name;
    private final Namespace namespace;
    private final NameScope scope;
    private final Named owner;
    private final Supplier<Optional<QualifiedName>> nearestName = Suppliers.memoize(this::nearestName);

    public LinkingMessages(EObject context, EReference reference, INode node) {
        this.context = context;
        this.reference = reference;
        this.node = node;
        this.name = NameLinker.nameAt(node);
        this.namespace = MortiseScopeProvider.namespaceOf(context);
        this.scope = MortiseScopeProvider.scopeOf(context, reference);
        this.owner = MortiseScopeProvider.ownerOf(context, reference);
    }

    /** Empty if the name links, or if it fails only because another does. */
    public Optional<String> message() {
        List<? extends Named> meanings = scope.meaningsOf(name);
        boolean ownerAtFault = owner != null && owner.eIsProxy()
                || owner instanceof Alias alias && Schemas.findTableOf(alias).isEmpty();
        if (meanings.size() == 1 || ownerAtFault || owner == null && isInBrokenJoin()) {
            return Optional.empty();
        }
        if (meanings.isEmpty()) {
            return Optional.of(unknown() + help());
        }
        return new QueryNames(namespace, context).hasUnknownBase()
                ? Optional.empty()
                : Optional.of(ambiguous(meanings));
    }

    private boolean isInBrokenJoin() {
        Join join = EcoreUtil2.getContainerOfType(context, Join.class);
        return join != null
                && reference == SchemaPackage.Literals.COLUMN_REFERENCE__VALUE
                && Stream.of(join.getChild(), join.getParent())
                        .anyMatch(end -> Schemas.findTableOf(end).isEmpty());
    }

    /** The name that {@link #message} suggests, as a fix. */
    public List<Fix> fixes() {
        return nearestName.get().map(near -> Fix.change(node.getOffset(), node.getLength(), written(near))).stream()
                .toList();
    }

    private String ambiguous(List<? extends Named> meanings) {
        if (meanings.stream().anyMatch(ResultItem.class::isInstance)) {
            return "several results are called " + written(name) + "; give each its own name with as";
        }
        Join join = EcoreUtil2.getContainerOfType(context, Join.class);
        if (join != null && reference == SchemaPackage.Literals.COLUMN_REFERENCE__VALUE) {
            return written(name) + " is ambiguous; write "
                    + Stream.of(join.getChild(), join.getParent())
                            .map(end -> Spelling.name(end.getName()) + "." + written(name))
                            .collect(Collectors.joining(" or "));
        }
        return written(name) + " is ambiguous; write " + choices(meanings);
    }

    private String unknown() {
        String noun = switch (reference.getEReferenceType().getClassifierID()) {
            case SchemaPackage.SCHEMA -> "schema";
            case SchemaPackage.SOURCE -> "source";
            case SchemaPackage.VIEW -> "view";
            case SchemaPackage.DATA_OBJECT -> "table";
            case SchemaPackage.WAYPOINT -> "table or named join";
            default -> "column";
        };
        return owner instanceof DataObject
                ? "table " + Spelling.name(owner.getName()) + " has no column " + written(name)
                : "unknown " + noun + " " + written(name);
    }

    private String help() {
        String word = name.getLastSegment();
        boolean standsAlone = owner == null && reference == SchemaPackage.Literals.COLUMN_REFERENCE__VALUE;
        if (standsAlone
                && namespace.named(null, DataObject.class, word).findAny().isPresent()) {
            return "; it is a table, so name one of its columns"
                    + (MortiseScopeProvider.isInDefinition(context) ? "" : ", or write " + written(name) + ".*");
        }
        if (standsAlone && "interval".equalsIgnoreCase(word)) {
            return "; an interval is written interval 3 day, or interval (-3) day";
        }
        if (reference == SchemaPackage.Literals.COLUMN_REFERENCE__OBJECT
                && namespace.named(null, Schema.class, word).findAny().isPresent()) {
            return "; it is a schema, so write " + written(name) + ".TABLE.COLUMN";
        }
        String help =
                nearestName.get().map(near -> Suggestions.offer(written(near))).orElseGet(this::elsewhere);
        if (standsAlone && NodeModelUtils.getTokenText(node).startsWith("\"")) {
            String quotes = "; text goes in single quotes, as in " + Spelling.string(word);
            return quotes + help;
        }
        return help;
    }

    /** By the last part of each name, so that staff finds hr.staff. A mistyped schema is found in the same way. */
    private Optional<QualifiedName> nearestName() {
        boolean qualified = name.getSegmentCount() > 1;
        Map<String, QualifiedName> names = new LinkedHashMap<>();
        scope.names().forEach(each -> names.putIfAbsent(qualified ? each.toString() : each.getLastSegment(), each));
        return Suggestions.closest(name.toString(), names.keySet()).map(names::get);
    }

    private String elsewhere() {
        if (!(context instanceof ColumnReference
                && (owner instanceof DataObject || MortiseScopeProvider.isInDefinition(context)))) {
            return "";
        }
        List<Column> columns =
                namespace.named(null, Column.class, name.getLastSegment()).toList();
        return columns.isEmpty() ? "" : Suggestions.offer(choices(columns));
    }

    private String choices(List<? extends Named> elements) {
        List<String> listed =
                elements.stream().limit(MOST_LISTED).map(this::unambiguous).toList();
        String rest = elements.size() > MOST_LISTED ? " or one of " + (elements.size() - MOST_LISTED) + " more" : "";
        return String.join(" or ", listed) + rest;
    }

    private String unambiguous(Named element) {
        String written = written(MortiseScopeProvider.withOwner(element));
        if (element.eContainer() instanceof DataObject object
                && namespace.named(null, DataObject.class, object.getName()).count() > 1) {
            return Spelling.name(((Schema) object.eContainer()).getName()) + "." + written;
        }
        return written;
    }

    private static String written(QualifiedName name) {
        return name.getSegments().stream().map(Spelling::name).collect(Collectors.joining("."));
    }
}
