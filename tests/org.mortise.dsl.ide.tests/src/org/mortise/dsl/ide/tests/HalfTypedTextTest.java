package org.mortise.dsl.ide.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.mortise.dsl.Language;
import org.mortise.dsl.ParsedModel;
import org.mortise.dsl.Problem;
import org.mortise.dsl.SchemaText;
import org.mortise.dsl.TextEdit;
import org.mortise.dsl.ide.QueryProblems;
import org.mortise.dsl.ide.Span;
import org.mortise.dsl.ide.completion.Completion;
import org.mortise.dsl.ide.explain.Hover;
import org.mortise.dsl.ide.navigation.Folding;
import org.mortise.dsl.ide.navigation.Names;
import org.mortise.dsl.ide.navigation.Symbol;
import org.mortise.dsl.ide.text.Highlighter;
import org.mortise.dsl.ide.text.Sections;
import org.mortise.dsl.syntax.Lexeme;

/** An editor asks about every state that a text passes through. */
class HalfTypedTextTest {
    private static final List<String> TYPED = List.of(
            "",
            "",
            "",
            " ",
            "\n",
            "'",
            "\"",
            "\"\"",
            "{",
            "}",
            "(",
            ")",
            ",",
            ".",
            "/*",
            "*/",
            "--",
            "x",
            "0",
            "é",
            ";",
            "\ntable ",
            "\nalias ",
            "\nload ",
            " = ",
            "$$",
            " on ",
            "\njoin ",
            " key key",
            " from ",
            " via ",
            " as ",
            "(99,1)",
            "\r\n");

    private static final String QUERY = """
            select customers."Full Name" via referrer as who, sum(cast(shop.orders.amount as long)), staff.*
            from orders where not exists orders and date > today() - interval 3 day order by who desc""";

    private static final ParsedModel MODEL = Marked.project(Marked.SHOP);

    private static Marked edited(String text, Random random) {
        int offset = random.nextInt(text.length() + 1);
        int length = Math.min(text.length() - offset, random.nextInt(4) == 0 ? random.nextInt(40) : 0);
        String typed = TYPED.get(random.nextInt(TYPED.size()));
        return new Marked(TextEdit.apply(text, List.of(new TextEdit(offset, length, typed))), offset + typed.length());
    }

    private static Span whole(String text) {
        return new Span(0, text.length());
    }

    @Property(tries = 300, seed = "1")
    void sectionsFollowEditsAsIfReadAnew(@ForAll Random random) {
        Sections sections = Sections.of(DefinitionsTest.TEXT);
        for (int i = 0; i < 10; i++) {
            String text = edited(sections.text(), random).text();
            sections = sections.changedTo(text);
            assertThat(sections.overlapping(whole(text)))
                    .isEqualTo(Sections.of(text).overlapping(whole(text)));
        }
    }

    @Property(tries = 500, seed = "2")
    void allAnswersAboutASchemaLieInItsText(@ForAll Random random) {
        Marked place = edited(edited(DefinitionsTest.TEXT, random).text(), random);
        String text = place.text();
        ParsedModel model = place.model();
        Sections sections = Sections.of(text);
        assertInside(
                text,
                Completion.inSchema(model, Marked.FILE, sections, place.caret()).replaced());
        Highlighter.ofSchema(sections, whole(text)).forEach(highlight -> assertInside(text, highlight.span()));
        Folding.of(model, Marked.FILE).forEach(fold -> assertInside(text, fold.span()));
        Symbol.of(model, Marked.FILE).ifPresent(schema -> assertOutlined(text, schema));
        for (int offset = random.nextInt(9); offset <= text.length(); offset += 9) {
            Hover.inSchema(model, Marked.FILE, offset).ifPresent(hover -> assertInside(text, hover.span()));
            new Names(model, Marked.FILE, offset)
                    .mentions().stream()
                            .filter(mention -> Marked.FILE.equals(mention.file()))
                            .forEach(mention -> assertInside(text, new Span(mention.offset(), mention.length())));
        }
        assertThat(Lexeme.withComments(Language.format(text))
                        .map(token -> token.text().strip()))
                .containsExactlyElementsOf(Lexeme.withComments(text)
                        .map(token -> token.text().strip())
                        .toList());
        List<Problem> early = Language.syntaxErrors(new SchemaText(Marked.FILE, text));
        assertThat(early).isIn(List.of(), model.problems());
        for (Problem problem : model.problems()) {
            problem.fixes()
                    .forEach(
                            fix -> assertThat(TextEdit.apply(text, fix.edits())).isNotEqualTo(text));
        }
    }

    @Property(tries = 500, seed = "3")
    void allAnswersAboutAQueryLieInItsText(@ForAll Random random) {
        Marked place =
                edited(random.nextBoolean() ? QUERY : QUERY.substring(0, random.nextInt(QUERY.length())), random);
        String text = place.text();
        assertInside(text, Completion.inQueries(MODEL, text, place.caret()).replaced());
        Highlighter.ofQueries(text).forEach(highlight -> assertInside(text, highlight.span()));
        Hover.inQueries(MODEL, text, place.caret()).ifPresent(hover -> assertInside(text, hover.span()));
        QueryProblems.of(MODEL, text).forEach(each -> assertInside(text, new Span(each.offset(), each.length())));
    }

    private static void assertOutlined(String text, Symbol symbol) {
        assertInside(text, symbol.span());
        assertInside(text, symbol.nameSpan());
        assertThat(symbol.name() + symbol.detail()).isNotBlank();
        symbol.children().forEach(child -> assertOutlined(text, child));
    }

    private static void assertInside(String text, Span span) {
        assertThat(span.offset()).as(text).isBetween(0, span.end());
        assertThat(span.end()).as(text).isLessThanOrEqualTo(text.length());
    }
}
