package org.mortise.dsl.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.mortise.dsl.Language;
import org.mortise.dsl.ParsedModel;
import org.mortise.dsl.parser.antlr.internal.InternalMortiseParser;
import org.mortise.dsl.syntax.Spelling;

/** What was a plain name in the first release still is one. */
class KeywordNamesTest {
    private static final Set<String> KEYWORDS_THEN = Set.of("""
            asc binary boolean by cast csv date decimal delimiter desc description double empty encoding end escape
            extract first folder groups header int interval join json keep key last limit long measure no nulls offset
            order precision preferred quote required schema skip source table tags text thousands time timestamp
            timestamptz totals trim try_cast via with zone""".split("\\s+"));

    static Stream<String> laterKeywords() {
        return Stream.of(InternalMortiseParser.tokenNames)
                .filter(token -> token.matches("'[a-z_]+'"))
                .map(token -> token.replace("'", ""))
                .filter(word -> !KEYWORDS_THEN.contains(word) && !Spelling.isReserved(word));
    }

    @ParameterizedTest
    @MethodSource("laterKeywords")
    void aLaterKeywordIsANameEverywhere(String word) {
        ParsedModel model = Texts.valid("""
                schema # source # folder 'd'
                table # from # csv 'f' keep last by # tags 'a' { a int tags 'x', # int key }
                table t from # csv 'f' keep last { # int key, b int }
                join t(#) -> #.#(#)
                join #(a) -> #(#) as j
                """.replace("#", word), """
                schema other source f folder 'd' table u from f csv 'f' { c int }
                join u(c) -> u(c) as #
                join u(c) -> #.t(b)
                """.replace("#", word));
        String queries = """
                select #.# #, #.#.a via j from # where # > 1 order by # desc;
                select sum(#) #
                from # having # > 1;
                select u.c via other.# from u where not exists #;
                select 1 + a #""".replace("#", word);
        assertThat(Language.parseQueries(model, "query", "-- first\n" + queries).problems())
                .isEmpty();
    }
}
