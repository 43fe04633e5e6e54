package org.mortise.ui.forms.tables;

import java.util.List;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.mortise.dsl.edit.Elements;
import org.mortise.dsl.edit.SchemaEdits;
import org.mortise.model.schema.FolderSource;
import org.mortise.model.schema.Schema;
import org.mortise.model.schema.Source;
import org.mortise.model.schema.Table;
import org.mortise.ui.forms.parts.Command;
import org.mortise.ui.forms.parts.Editing;
import org.mortise.ui.forms.parts.ElementList;
import org.mortise.ui.forms.parts.Form;
import org.mortise.ui.forms.parts.Heading;
import org.mortise.ui.forms.parts.Pane;
import org.mortise.ui.forms.parts.Parts;
import org.mortise.ui.look.Icons;
import org.mortise.ui.look.Wording;
import org.mortise.ui.session.ElementId;
import org.mortise.ui.session.SchemaSession;

/** Edits the places that a schema's tables are read from. */
public final class SourcesEditor implements Pane {
    private final SchemaSession session;
    private final Composite control;
    private final Breadcrumb head;
    private final ElementList<FolderSource> list;
    private final Form<FolderSource> form;

    public SourcesEditor(Composite parent, SchemaSession session, Runnable back) {
        this.session = session;
        control = Parts.column(parent);
        Command delete = Command.of("Delete", Icons.DELETE, this::delete).enabledIf(this::canDelete);
        List<Command> commands =
                List.of(Command.of("Add Source…", Icons.ADD, this::add).enabledIf(() -> !session.isReadOnly()), delete);
        head = new Breadcrumb(control, back, commands);
        Parts.rule(control);
        SashForm split = Parts.split(control);
        GridDataFactory.fillDefaults().grab(true, true).applyTo(split);
        list = new ElementList<>(
                Parts.column(split),
                "sources",
                ElementId::of,
                List.of(
                        new Heading<FolderSource>("Source", 25, Source::getName).withIcon(Icons::of),
                        new Heading<FolderSource>("Tables", 12, source -> Wording.number(readers(source)))
                                .numeric(SourcesEditor::readers),
                        new Heading<FolderSource>("Folder", 60, FolderSource::getPath)));
        form = new Form<>(split, session);
        var name =
                form.text("Source name", "", Source::getName, (source, text) -> Editing.rename(session, source, text));
        Form.Writer<FolderSource, String> setFolder = form.edit("Change Folder", SchemaEdits::setFolder);
        form.text("Folder", "Relative to the schema file", FolderSource::getPath, setFolder);
        form.link(
                "Choose a folder…",
                source -> Browsing.folder(session).ifPresent(path -> setFolder.write(source, path)));
        split.setWeights(60, 40);
        list.setCommands(name::setFocus, delete, commands);
        list.onSelection(this::refresh);
    }

    private static long readers(Source source) {
        return ((Schema) source.eContainer())
                .getObjects().stream()
                        .filter(object -> object instanceof Table table
                                && table.getExtractions().getFirst().getSource() == source)
                        .count();
    }

    public void select(ElementId source) {
        list.select(List.of(source));
        refresh();
    }

    private void add() {
        Schema schema = session.schema().orElseThrow();
        new Question("Add Source", "The source's name:", Elements.freeName("files", schema.getSources()))
                .edit(session, schema, (edits, current, name) -> edits.add(current, Elements.source(name, ".")))
                .thenAccept(name -> select(new ElementId.OfSource(schema.getName(), name)));
    }

    private boolean canDelete() {
        return !session.isReadOnly() && !list.selection().isEmpty();
    }

    private void delete() {
        Editing.delete(session, "Source", list.selection());
    }

    @Override
    public Control control() {
        return control;
    }

    @Override
    public void refresh() {
        List<FolderSource> sources = session.schema().stream()
                .flatMap(schema -> schema.getSources().stream())
                .map(FolderSource.class::cast)
                .toList();
        List<ElementId> selected = list.selection().stream()
                .flatMap(source -> Editing.successor(session, source).stream())
                .map(ElementId::of)
                .toList();
        list.show(sources, "This schema has no sources yet.");
        list.select(
                selected.isEmpty()
                        ? sources.stream().limit(1).map(ElementId::of).toList()
                        : selected);
        form.show(list.single());
        head.show("Sources", "The folders that tables are read from");
    }

    @Override
    public void setFocus() {
        list.setFocus();
    }

    @Override
    public void commit() {
        form.commit();
    }
}
