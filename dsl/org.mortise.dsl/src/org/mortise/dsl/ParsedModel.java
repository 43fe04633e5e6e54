package org.mortise.dsl;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.mortise.dsl.scoping.Mention;
import org.mortise.dsl.scoping.Namespace;
import org.mortise.model.schema.Schema;

/** The linked schemas of a project. Any number of threads may read them; none may change them. */
public final class ParsedModel {
    private final List<SchemaText> texts;
    private final Namespace namespace;
    private final List<Problem> problems;

    /** Null if there are no syntax errors. */
    private final Supplier<Namespace> readable;

    ParsedModel(List<SchemaText> texts, Namespace namespace, List<Problem> problems, Supplier<Namespace> readable) {
        this.texts = List.copyOf(texts);
        this.readable = readable;
        this.namespace = namespace;
        this.problems = List.copyOf(problems);
    }

    public List<SchemaText> texts() {
        return texts;
    }

    /** A schema for each text, in their order. Where there are errors, schemas may be missing or incomplete. */
    public List<Schema> schemas() {
        return namespace.schemas();
    }

    /** In the order of the texts, and by place within each. */
    public List<Problem> problems() {
        return problems;
    }

    /** The same schemas with other problems, given in any order. */
    public ParsedModel withProblems(List<Problem> others) {
        List<String> files = texts.stream().map(SchemaText::fileName).toList();
        Comparator<Problem> byFile = Comparator.comparingInt(problem -> files.indexOf(problem.file()));
        return new ParsedModel(
                texts,
                namespace,
                others.stream().sorted(byFile.thenComparingInt(Problem::offset)).toList(),
                readable);
    }

    public boolean hasErrors() {
        return problems.stream().anyMatch(Problem::isError);
    }

    public boolean hasSyntaxErrors() {
        return readable != null;
    }

    /**
     * What an editor can still show: the schemas without the columns and declarations that have syntax errors, at their
     * places in the texts. If there are such errors, the first call parses again.
     */
    public Namespace readable() {
        return readable == null ? namespace : readable.get();
    }

    /** The one of the {@link #readable} schemas that the file holds. */
    public Optional<Schema> readableSchemaIn(String file) {
        return readable().schemas().stream()
                .filter(schema -> Mention.fileOf(schema).equals(file))
                .findFirst();
    }

    Namespace namespace() {
        return namespace;
    }
}
