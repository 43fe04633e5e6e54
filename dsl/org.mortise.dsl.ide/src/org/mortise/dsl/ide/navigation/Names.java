package org.mortise.dsl.ide.navigation;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.mortise.dsl.ParsedModel;
import org.mortise.dsl.TextEdit;
import org.mortise.dsl.edit.Rename;
import org.mortise.dsl.scoping.Mention;
import org.mortise.dsl.syntax.Spelling;
import org.mortise.model.MortiseException;

/** What an editor does with the name at its caret. */
public record Names(ParsedModel model, String file, int offset) {
    public Optional<Mention> mention() {
        return model.readableSchemaIn(file).flatMap(schema -> Mention.at(schema, offset));
    }

    public Optional<Mention> definition() {
        return mention().flatMap(mention -> Mention.declarationOf(mention.element()));
    }

    /** The declaration, and then the references in all files. */
    public List<Mention> mentions() {
        return mention()
                .map(mention -> Mention.of(model.readable().schemas(), mention.element()))
                .orElse(List.of());
    }

    /**
     * The name that a rename would change.
     *
     * @throws MortiseException if there is none, or if nothing can be renamed now
     */
    public Mention renameable() {
        Optional<String> obstacle = Rename.obstacle(model);
        if (obstacle.isPresent()) {
            throw new MortiseException(obstacle.get());
        }
        return mention()
                .orElseThrow(() -> new MortiseException(
                        "to rename, put the caret on the name of a schema, source, table, column, join or view"));
    }

    /** Why the typed name will not do, if it will not. */
    public Optional<String> obstacleTo(String typed) {
        return Rename.obstacle(model, renameable().element(), unquoted(typed));
    }

    /** The edits by file name. The new name may be typed with its double quotes or without. */
    public Map<String, List<TextEdit>> renameTo(String typed) {
        return Rename.of(model, renameable().element(), unquoted(typed));
    }

    private static String unquoted(String typed) {
        String name = typed.strip();
        return name.length() > 1 && name.endsWith("\"") ? Spelling.nameOf(name) : name;
    }
}
