package org.mortise.dsl.edit;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.mortise.dsl.TextEdit;
import org.mortise.dsl.formatting.Layout;
import org.mortise.dsl.formatting.SchemaPrinter;
import org.mortise.dsl.syntax.Lexeme;
import org.mortise.dsl.syntax.Spelling;
import org.mortise.model.schema.Analysis;
import org.mortise.model.schema.Dashboard;
import org.mortise.model.schema.DataObject;
import org.mortise.model.schema.Join;
import org.mortise.model.schema.LoadNotification;
import org.mortise.model.schema.LoadOrder;
import org.mortise.model.schema.LoadPlan;
import org.mortise.model.schema.Named;
import org.mortise.model.schema.Schema;
import org.mortise.model.schema.Source;
import org.mortise.model.schema.SqlObject;
import org.mortise.model.schema.Table;
import org.mortise.model.schema.View;

/** Adds declarations to a schema, each after the last of its kind. */
final class DeclarationWriter {
    private static final List<Class<? extends EObject>> KINDS = List.of(
            Source.class,
            DataObject.class,
            Join.class,
            View.class,
            Dashboard.class,
            LoadOrder.class,
            LoadPlan.class,
            LoadNotification.class);

    private final Patch patch;
    private final SourceText source;
    private final Schema schema;
    private final Set<EObject> deleted;

    DeclarationWriter(Patch patch, Schema schema, Set<EObject> deleted) {
        this.patch = patch;
        this.schema = schema;
        this.deleted = deleted;
        source = patch.source();
    }

    /** A copy of a table's text under another name, directly after it. */
    void duplicate(DataObject table, String name) {
        Lexeme old = source.tokensOf(table).get(table instanceof SqlObject ? 2 : 1);
        Patch copy = new Patch(source);
        copy.replace(old, Spelling.name(name));
        if (table instanceof Table managed && managed.isManaged()) {
            TextEdit own = StoredNames.rewrite(managed, StoredNames.managed(schema, name));
            copy.overwrite(own.offset(), own.offset() + own.length(), own.text());
        }
        String text = marginOf(table) + copy.slice(SourceText.startOf(table), SourceText.endOf(table));
        insert(SourceText.endOf(table), source.lineBreak().repeat(2) + text);
    }

    /** @param texts of further declarations, which are written as they are */
    void add(List<Named> declarations, List<String> texts, Map<EObject, String> comments) {
        Optional<EObject> anchor = Optional.empty();
        for (Class<? extends EObject> kind : KINDS) {
            Optional<EObject> last = kept(kind).reduce((_, later) -> later);
            anchor = last.isPresent() ? last : anchor;
            boolean setOff = last.isEmpty();
            StringBuilder text = new StringBuilder();
            for (Named declaration :
                    declarations.stream().filter(kind::isInstance).toList()) {
                String printed = new SchemaPrinter(comments).print(declaration, schema);
                String margin = anchor.map(this::marginOf).orElse("");
                text.append(source.lineBreak().repeat(setOff || declaration instanceof DataObject ? 2 : 1));
                text.append(source.restyle(printed, margin, columnIndent().orElse(margin + Layout.INDENT)));
                setOff = false;
            }
            for (String given :
                    texts.stream().filter(each -> kindOf(each) == kind).toList()) {
                boolean together = !setOff && (kind == Source.class || kind == Join.class);
                text.append(source.lineBreak().repeat(together ? 1 : 2))
                        .append(source.fit(given, source.text().length()));
                setOff = false;
            }
            if (!text.isEmpty()) {
                insert(anchor.map(SourceText::endOf).orElseGet(() -> ClauseWriter.headEnd(schema)), text.toString());
            }
        }
    }

    private static Class<? extends EObject> kindOf(String declaration) {
        return switch (Lexeme.scan(declaration).getFirst().kind()) {
            case "source" -> Source.class;
            case "join" -> Join.class;
            case "view" -> View.class;
            case "dashboard" -> Dashboard.class;
            case "load" ->
                switch (Lexeme.scan(declaration).get(1).kind()) {
                    case "plan" -> LoadPlan.class;
                    case "notification" -> LoadNotification.class;
                    default -> LoadOrder.class;
                };
            default -> DataObject.class;
        };
    }

    private Stream<EObject> kept(Class<? extends EObject> kind) {
        return schema.eContents().stream().filter(each -> kind.isInstance(each) && !deleted.contains(each));
    }

    /** A comment at the end of the line stays with what it follows. */
    private void insert(int offset, String lines) {
        OptionalInt lineEnd = source.lineEndAfter(offset);
        patch.insert(lineEnd.orElse(offset), lineEnd.isPresent() ? lines : lines + source.lineBreak());
    }

    private String marginOf(EObject declaration) {
        return source.indentAt(SourceText.startOf(declaration)).orElse("");
    }

    private Optional<String> columnIndent() {
        return schema.getObjects().reversed().stream()
                .filter(table -> !(table instanceof Analysis))
                .flatMap(table -> table.getColumns().stream().limit(1))
                .flatMap(column -> source.indentAt(SourceText.startOf(column)).stream())
                .findFirst();
    }
}
