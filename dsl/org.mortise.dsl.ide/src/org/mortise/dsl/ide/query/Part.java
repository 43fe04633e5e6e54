package org.mortise.dsl.ide.query;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.mortise.dsl.syntax.Lexeme;
import org.mortise.dsl.syntax.Spelling;
import org.mortise.model.term.AggregateFunction;

/** An item, a condition or a sort key of a query, as it is written. */
public record Part(Clause clause, int index, List<Lexeme> tokens) {
    private static final Set<String> VALUE_ENDS =
            Set.of(")", "ID", "QUOTED_ID", "STRING", "INT", "DECIMAL", "end", "null", "true", "false");

    public int offset() {
        return tokens.getFirst().offset();
    }

    public int end() {
        return tokens.getLast().end();
    }

    /** With one space for each run of white space and comments. */
    public String text() {
        return textOf(tokens);
    }

    static String textOf(List<Lexeme> tokens) {
        StringBuilder text = new StringBuilder();
        for (int index = 0; index < tokens.size(); index++) {
            boolean gap =
                    index > 0 && tokens.get(index - 1).end() < tokens.get(index).offset();
            text.append(gap ? " " : "").append(tokens.get(index).text());
        }
        return text.toString();
    }

    /** What is left of an item without its name, or of a sort key without its direction. */
    public Part expression() {
        int size = tokens.size();
        if (clause == Clause.ORDER) {
            size -= size > 2 && isKeyword(size - 2, "nulls") ? 2 : 0;
            size -= size > 1 && (isKeyword(size - 1, "asc") || isKeyword(size - 1, "desc")) ? 1 : 0;
        } else if (name().isPresent()) {
            size -= isKeyword(size - 2, "as") ? 2 : 1;
        }
        return new Part(clause, index, tokens.subList(0, size));
    }

    /** The name that an item is given, as it is written. */
    public Optional<String> name() {
        int size = tokens.size();
        if (clause != Clause.SELECT || size < 2) {
            return Optional.empty();
        }
        boolean afterValue = VALUE_ENDS.contains(tokens.get(size - 2).kind())
                || size > 2 && tokens.get(size - 3).is(".");
        boolean isUnit = size > 2 && tokens.get(size - 3).is("interval");
        boolean bare = afterValue
                && !isUnit
                && (tokens.getLast().is("ID") || tokens.getLast().is("QUOTED_ID"));
        return Optional.of(tokens.getLast().text()).filter(_ -> bare || isKeyword(size - 2, "as"));
    }

    /** A name that a column could have for this item: {@code total_amount} for {@code sum(orders.amount)}. */
    public String plainName() {
        return subject()
                .map(subject -> {
                    List<Lexeme> name = Lexeme.scan(subject).stream()
                            .takeWhile(token -> !token.is("via"))
                            .filter(token -> !token.text().isEmpty())
                            .toList();
                    String column = Spelling.nameOf(
                            (name.isEmpty() ? tokens : name).getLast().text());
                    return Derivation.of(this)
                            .map(derivation -> derivation.nameFor(column))
                            .orElse("");
                })
                .filter(name -> !name.isEmpty())
                .orElse("column" + (index + 1));
    }

    /** The same for a reader: {@code Total amount}. */
    public String friendlyName() {
        String words = plainName().replace('_', ' ');
        return words.substring(0, 1).toUpperCase(Locale.ROOT) + words.substring(1);
    }

    public boolean isDescending() {
        int after = expression().tokens.size();
        return after < tokens.size() && isKeyword(after, "desc");
    }

    /** Whether this is {@code *} or {@code table.*}. */
    public boolean isAllColumns() {
        return tokens.getLast().is("*")
                && (tokens.size() == 1 || tokens.get(tokens.size() - 2).is("."));
    }

    public boolean hasAggregate() {
        return IntStream.range(1, tokens.size())
                .anyMatch(at -> tokens.get(at).is("(")
                        && Stream.of(AggregateFunction.values())
                                .anyMatch(function -> function.name()
                                        .equalsIgnoreCase(tokens.get(at - 1).text())));
    }

    /** The first column's name in it, with its {@code via}, if it is not inside a deeper expression. */
    public Optional<String> subject() {
        List<Lexeme> all = expression().tokens;
        int start = 0;
        if (all.size() > 2 && all.get(1).is("(")) {
            start = all.get(2).is("distinct") ? 3 : all.get(2).is("STRING") ? 4 : 2;
        }
        int end = start + 1;
        while (end + 1 < all.size() && (all.get(end).is(".") || all.get(end).is("via"))) {
            end += 2;
        }
        boolean isName =
                start < all.size() && (all.get(start).isWord() || all.get(start).is("QUOTED_ID"));
        return isName ? Optional.of(textOf(all.subList(start, end))) : Optional.empty();
    }

    /** Whether the tokens are those of the text, apart from the letter case of words. */
    public boolean isWritten(String text) {
        List<Lexeme> others = Lexeme.scan(text);
        return spell(tokens).equals(spell(others.subList(0, others.size() - 1)));
    }

    private static List<String> spell(List<Lexeme> tokens) {
        return tokens.stream()
                .map(token -> token.is("STRING") ? token.text() : token.folded())
                .toList();
    }

    private boolean isKeyword(int at, String keyword) {
        return tokens.get(at).is(keyword) && (at == 0 || !tokens.get(at - 1).is("."));
    }
}
