package org.mortise.dsl.ide.query;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.mortise.dsl.TextEdit;
import org.mortise.dsl.syntax.Lexeme;
import org.mortise.dsl.syntax.Spelling;
import org.mortise.model.MortiseException;

/**
 * The text of one query, split into its parts by tokens alone, so that a part with a wrong name can still be shown and
 * removed. A change gives a new text that differs only where it must: layout, comments and all else stay.
 */
public final class QueryText {
    private final String text;
    private final Map<Clause, Section> sections;

    private QueryText(String text, Map<Clause, Section> sections) {
        this.text = text;
        this.sections = sections;
    }

    /** Nothing for several queries, or for one with open brackets or missing parts. An empty text has no parts. */
    public static Optional<QueryText> of(String text) {
        return Section.allIn(text).map(sections -> new QueryText(text, sections));
    }

    public String text() {
        return text;
    }

    public List<Part> parts(Clause clause) {
        return sections.containsKey(clause) ? List.copyOf(sections.get(clause).parts()) : List.of();
    }

    public boolean isDistinct() {
        return sections.containsKey(Clause.SELECT)
                && sections.get(Clause.SELECT).head().size() > 1;
    }

    public QueryText withDistinct(boolean distinct) {
        if (distinct == isDistinct()) {
            return this;
        }
        QueryText started = started();
        List<Lexeme> head = started.sections.get(Clause.SELECT).head();
        return distinct
                ? started.edit(new TextEdit(head.getFirst().end(), 0, " distinct"))
                : edit(deletion(head.getLast().offset(), head.getLast().end()));
    }

    /** Adds a last part to a clause that has a list, and else takes the place of the clause's one part. */
    public QueryText add(Clause clause, String part) {
        return clause.separator().isEmpty() && !parts(clause).isEmpty()
                ? replace(parts(clause).getFirst(), part)
                : insert(clause, parts(clause).size(), part);
    }

    public QueryText insert(Clause clause, int index, String part) {
        return (clause == Clause.SELECT ? withoutPositions() : this).started().put(clause, index, part);
    }

    private QueryText put(Clause clause, int index, String part) {
        Section section = sections.get(clause);
        String separator = (clause.isCondition() ? " " : "") + clause.separator() + " ";
        if (section == null) {
            int end = sections.entrySet().stream()
                    .filter(other -> other.getKey().compareTo(clause) < 0)
                    .mapToInt(other -> other.getValue().end())
                    .max()
                    .orElseThrow();
            boolean sameLine = clause == Clause.FROM || clause == Clause.LIMIT && sections.containsKey(Clause.ORDER);
            return edit(
                    new TextEdit(end, 0, (sameLine ? " " : "\n") + String.join(" ", clause.keywords()) + " " + part));
        }
        if (section.isAlternative()) {
            Part whole = section.parts().getFirst();
            return edit(new TextEdit(whole.offset(), 0, "("), new TextEdit(whole.end(), 0, ")"))
                    .put(clause, index, part);
        }
        return index < section.parts().size()
                ? edit(new TextEdit(section.parts().get(index).offset(), 0, part + separator))
                : edit(new TextEdit(section.end(), 0, (section.parts().isEmpty() ? " " : separator) + part));
    }

    /** An item takes the sort keys that name it along. */
    public QueryText remove(Part part) {
        if (part.clause() != Clause.SELECT) {
            return cut(part);
        }
        QueryText query = withoutPositions();
        for (int key : query.keysOf(part).reversed()) {
            query = query.cut(query.parts(Clause.ORDER).get(key));
        }
        return query.cut(part);
    }

    private QueryText cut(Part part) {
        Section section = sections.get(part.clause());
        TextEdit gone = deletion(part.offset(), part.end());
        if (!section.separators().isEmpty()) {
            Lexeme separator = section.separators().get(Math.max(0, part.index() - 1));
            return edit(gone, deletion(separator.offset(), separator.end()));
        }
        Lexeme first = section.head().getFirst();
        return part.clause() == Clause.SELECT && sections.size() > 1
                ? edit(gone)
                : edit(gone, deletion(first.offset(), section.head().getLast().end()));
    }

    /** Changes a part's expression. An item keeps its name, and the sort keys that mean it. */
    public QueryText replace(Part part, String expression) {
        List<TextEdit> edits = new ArrayList<>(List.of(change(part, expression)));
        if (part.clause() == Clause.SELECT) {
            keysOf(part).stream()
                    .map(parts(Clause.ORDER)::get)
                    .filter(key -> key.expression().isWritten(part.expression().text()))
                    .forEach(key -> edits.add(change(key, expression)));
        }
        return edit(edits.toArray(TextEdit[]::new));
    }

    /** Gives a name to an item that has none. An empty name changes nothing. */
    public QueryText withName(Part item, String name) {
        return name.isEmpty()
                        || item.subject().filter(item::isWritten).isPresent()
                                && item.plainName().equals(name)
                ? this
                : edit(new TextEdit(item.end(), 0, " as " + Spelling.name(name)));
    }

    /** Puts a part before the one that has the index now. */
    public QueryText move(Part part, int index) {
        if (index == part.index() || index == part.index() + 1) {
            return this;
        }
        QueryText copied = insert(part.clause(), index, text.substring(part.offset(), part.end()));
        return copied.cut(copied.parts(part.clause()).get(part.index() + (index < part.index() ? 1 : 0)));
    }

    /** Makes an expression the only sort key. */
    public QueryText orderBy(String key, boolean descending) {
        QueryText query = this;
        while (!query.parts(Clause.ORDER).isEmpty()) {
            query = query.cut(query.parts(Clause.ORDER).getLast());
        }
        return query.add(Clause.ORDER, key + (descending ? " desc" : ""));
    }

    /** Sets the direction of a sort key. */
    public QueryText turn(Part key, boolean descending) {
        Part expression = key.expression();
        int end = key.tokens().stream()
                .skip(expression.tokens().size())
                .filter(token -> token.is("asc") || token.is("desc"))
                .mapToInt(Lexeme::end)
                .findFirst()
                .orElse(expression.end());
        return edit(new TextEdit(expression.end(), end - expression.end(), descending ? " desc" : ""));
    }

    /** How {@code order by} can name an item. */
    public String keyOf(Part item) {
        String key = item.name().orElseGet(item.expression()::text);
        List<Lexeme> tokens = Lexeme.scan(key);
        boolean clear = itemOf(new Part(Clause.ORDER, 0, tokens.subList(0, tokens.size() - 1)))
                .equals(Optional.of(item));
        return clear || hasAllColumns() ? key : Integer.toString(item.index() + 1);
    }

    /** The item that a sort key means by position, name or expression. */
    public Optional<Part> itemOf(Part key) {
        Part written = key.expression();
        Stream<Predicate<Part>> ways = Stream.of(
                item -> !hasAllColumns() && written.isWritten(Integer.toString(item.index() + 1)),
                item -> item.name().filter(written::isWritten).isPresent(),
                item -> written.isWritten(item.expression().text()));
        return ways.flatMap(way -> parts(Clause.SELECT).stream().filter(way)).findFirst();
    }

    /** Whether some item stands for several columns, so that items and columns differ in their positions. */
    public boolean hasAllColumns() {
        return parts(Clause.SELECT).stream().anyMatch(Part::isAllColumns);
    }

    private List<Integer> keysOf(Part item) {
        return parts(Clause.ORDER).stream()
                .filter(key -> itemOf(key).equals(Optional.of(item)))
                .map(Part::index)
                .toList();
    }

    /** Positions would come to mean other items. */
    private QueryText withoutPositions() {
        return edit(parts(Clause.ORDER).stream()
                .filter(key -> key.expression().tokens().size() == 1
                        && key.tokens().getFirst().is("INT"))
                .flatMap(key -> itemOf(key).map(item -> change(key, keyOf(item))).stream())
                .toArray(TextEdit[]::new));
    }

    private QueryText started() {
        return sections.isEmpty() ? reread((text.isBlank() ? "" : text.stripTrailing() + "\n") + "select") : this;
    }

    private static TextEdit change(Part part, String expression) {
        return new TextEdit(part.offset(), part.expression().end() - part.offset(), expression);
    }

    /** Takes the white space before the stretch along, unless that ends a comment or keeps two words apart. */
    private TextEdit deletion(int offset, int end) {
        int start = text.substring(0, offset).stripTrailing().length();
        boolean afterComment = Lexeme.withComments(text).anyMatch(token -> token.isComment() && token.end() == start);
        boolean tight = end < text.length() && !Character.isWhitespace(text.charAt(end)) && text.charAt(end) != ',';
        if (afterComment || tight) {
            return new TextEdit(offset, end - offset, tight && start == offset ? " " : "");
        }
        return new TextEdit(start, end - start, "");
    }

    private QueryText edit(TextEdit... edits) {
        return reread(TextEdit.apply(text, List.of(edits)));
    }

    private static QueryText reread(String text) {
        return of(text).orElseThrow(() -> new MortiseException("this change would break the query; edit its text"));
    }
}
