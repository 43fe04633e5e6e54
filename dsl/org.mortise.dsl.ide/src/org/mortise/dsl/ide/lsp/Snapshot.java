package org.mortise.dsl.ide.lsp;

import com.google.common.base.Suppliers;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import org.eclipse.lsp4j.Location;
import org.mortise.dsl.ParsedModel;
import org.mortise.dsl.SchemaText;
import org.mortise.dsl.scoping.Mention;

/**
 * The files of a project at one moment, by name. They are parsed once, by the first thread that needs their model.
 *
 * @param unreadable the URIs of files that could not be read, and why
 */
record Snapshot(Map<String, SourceFile> files, Map<String, String> unreadable, Supplier<ParsedModel> parser) {
    Snapshot(
            Map<String, SourceFile> files,
            Map<String, String> unreadable,
            Function<List<SchemaText>, ParsedModel> validation) {
        this(files, unreadable, Suppliers.memoize(() -> validation.apply(textsOf(files))));
    }

    private static List<SchemaText> textsOf(Map<String, SourceFile> files) {
        return files.values().stream()
                .map(file -> new SchemaText(file.name(), file.text()))
                .toList();
    }

    ParsedModel model() {
        return parser.get();
    }

    int length() {
        return files.values().stream().mapToInt(file -> file.text().length()).sum();
    }

    Location locationOf(Mention mention) {
        SourceFile file = files.get(mention.file());
        return new Location(file.uri(), file.lines().rangeOf(mention.offset(), mention.length()));
    }
}
