package org.mortise.ui.navigator;

import java.util.Optional;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.jface.viewers.DelegatingStyledCellLabelProvider.IStyledLabelProvider;
import org.eclipse.jface.viewers.LabelProvider;
import org.eclipse.jface.viewers.StyledString;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.TextStyle;
import org.mortise.dsl.edit.Clause;
import org.mortise.model.DataType;
import org.mortise.model.schema.Alias;
import org.mortise.model.schema.Column;
import org.mortise.model.schema.DataObject;
import org.mortise.model.schema.Join;
import org.mortise.model.schema.Named;
import org.mortise.service.impact.Mark;
import org.mortise.service.impact.Need;
import org.mortise.ui.impact.MarkLook;
import org.mortise.ui.look.Icons;
import org.mortise.ui.look.Palette;
import org.mortise.ui.look.Wording;
import org.mortise.ui.session.Projects;

/** A row's name, and a muted detail after it. */
final class NodeLabels extends LabelProvider implements IStyledLabelProvider {
    private static final StyledString.Styler MUTED = new StyledString.Styler() {
        @Override
        public void applyStyles(TextStyle style) {
            style.foreground = Palette.MUTED.color();
        }
    };

    @Override
    public String getText(Object node) {
        return switch ((Node) node) {
            case Node.Joins _ -> "Joins";
            case Node.BrokenFile file -> file.name();
            case Node.Element element ->
                NodeContent.find(element.id()).map(NodeLabels::nameOf).orElse("");
        };
    }

    private static String nameOf(EObject element) {
        return element instanceof Join join
                ? join.getChild().getName() + " → " + join.getParent().getName()
                : ((Named) element).getName();
    }

    @Override
    public StyledString getStyledText(Object node) {
        String detail = switch ((Node) node) {
            case Node.Joins folder -> Wording.number(NodeContent.joinsOf(folder).size());
            case Node.BrokenFile _ -> "";
            case Node.Element element ->
                NodeContent.find(element.id()).map(NodeLabels::detailOf).orElse("");
        };
        return new StyledString(getText(node)).append(detail.isEmpty() ? "" : "  " + detail, MUTED);
    }

    private static String detailOf(EObject element) {
        return switch (element) {
            case Column column -> DataType.of(column).toString();
            case Join join when join.getName() != null -> join.getName();
            case Join join ->
                join.getChildColumns().stream().findFirst().map(Column::getName).orElse("");
            case Alias alias -> "= " + Clause.TARGET.valueIn(alias);
            case DataObject table ->
                Projects.current()
                        .flatMap(project -> project.figures().of(table))
                        .map(data -> Wording.count(data.rows(), "row"))
                        .orElse("");
            default -> "";
        };
    }

    @Override
    public Image getImage(Object node) {
        Icons icon = switch ((Node) node) {
            case Node.Joins _ -> Icons.JOIN;
            case Node.BrokenFile _ -> Icons.FILE;
            case Node.Element element ->
                NodeContent.find(element.id()).map(NodeLabels::iconOf).orElse(Icons.FILE);
        };
        return icon.image();
    }

    private static Icons iconOf(EObject element) {
        return Projects.current()
                .flatMap(project ->
                        element instanceof DataObject table ? project.figures().markOf(table) : Optional.empty())
                .filter(mark -> mark.load() != Need.NONE && mark.data() != Mark.Data.ABSENT)
                .map(mark -> new MarkLook(mark).icon())
                .orElse(Icons.of(element));
    }
}
