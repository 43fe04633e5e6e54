package org.mortise.ui.navigator;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.jface.viewers.ITreeContentProvider;
import org.mortise.model.schema.DataObject;
import org.mortise.model.schema.Schema;
import org.mortise.ui.session.DesignerProject;
import org.mortise.ui.session.ElementId;
import org.mortise.ui.session.Projects;

/** The current project as a tree: schemas, their tables and joins, and the tables' columns. */
final class NodeContent implements ITreeContentProvider {
    static Optional<EObject> find(ElementId id) {
        return Projects.current().flatMap(DesignerProject::model).flatMap(model -> model.find(id));
    }

    static List<? extends EObject> joinsOf(Node.Joins folder) {
        return find(new ElementId.OfSchema(folder.schema())).orElse(null) instanceof Schema schema
                ? schema.getJoins()
                : List.of();
    }

    @Override
    public Object[] getElements(Object input) {
        return Projects.current().stream().flatMap(NodeContent::roots).toArray();
    }

    private static Stream<Node> roots(DesignerProject project) {
        Stream<Node> broken = project.latestParse().stream()
                .flatMap(latest -> latest.texts().stream())
                .map(text -> text.fileName())
                .filter(file ->
                        project.model().flatMap(model -> model.schemaIn(file)).isEmpty())
                .map(Node.BrokenFile::new);
        return Stream.concat(project.model().stream().flatMap(model -> nodes(model.schemas())), broken);
    }

    @Override
    public Object[] getChildren(Object parent) {
        return children((Node) parent).toArray();
    }

    private static Stream<Node> children(Node parent) {
        return switch (parent) {
            case Node.Joins folder -> nodes(joinsOf(folder));
            case Node.BrokenFile _ -> Stream.empty();
            case Node.Element(ElementId id) ->
                switch (find(id).orElse(null)) {
                    case Schema schema ->
                        Stream.concat(
                                Stream.of(schema.getDashboards(), schema.getViews(), schema.getObjects())
                                        .flatMap(NodeContent::nodes),
                                schema.getJoins().isEmpty() ? Stream.empty() : Stream.of(new Node.Joins(id.schema())));
                    case DataObject table -> nodes(table.getColumns());
                    case null, default -> Stream.empty();
                };
        };
    }

    private static Stream<Node> nodes(List<? extends EObject> elements) {
        return elements.stream().map(ElementId::of).distinct().map(Node.Element::new);
    }

    @Override
    public boolean hasChildren(Object node) {
        return children((Node) node).findAny().isPresent();
    }

    @Override
    public Object getParent(Object node) {
        return switch (node) {
            case Node.Joins(String schema) -> new Node.Element(new ElementId.OfSchema(schema));
            case Node.Element(ElementId.OfTable table) -> new Node.Element(new ElementId.OfSchema(table.schema()));
            case Node.Element(ElementId.OfShown shown) -> new Node.Element(new ElementId.OfSchema(shown.schema()));
            case Node.Element(ElementId.OfJoin join) -> new Node.Joins(join.schema());
            case Node.Element(ElementId.OfColumn column) ->
                new Node.Element(new ElementId.OfTable(column.schema(), column.table()));
            default -> null;
        };
    }
}
