package org.mortise.dsl.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.mortise.dsl.Problem;
import org.mortise.dsl.TextEdit;

/** Errors in aliases, formulas, conditions, analyses and the load order, and their fixes. */
class DefinitionErrorsTest {
    private static final String TABLES = """
            schema s source f folder 'data' source db jdbc 'jdbc:sqlite:x' source sp spark 'sc://x'
            table orders from f csv 'o' { id long key, buyer_id long, payer_id long, day date }
            table people from f csv 'p' { id long key, name text, home long }
            table towns from f csv 't' { id long key, name text, mayor long }
            """;
    private static final String OTHER = "schema hr source f folder '.' table staff from f csv 's' { id long }";
    private static final String TWO_WAYS = TABLES + """
            join orders(buyer_id) -> people(id)
            join orders(payer_id) -> people(id)
            """;

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            alias a = ^b alias b = a join orders(id) -> a(id)       | this alias stands for itself: a -> b -> a
            alias a = ^nobody view v = select a.x                   | unknown table nobody
            join orders -> ^nobody on day > since                   | unknown table nobody
            table t from f csv 't' { a int, b = ^c, c = b + 1 }     | this column needs itself: t.b -> t.c -> t.b
            table t from f csv 't' { b = ^x, a int } join t(b) -> people(id) | unknown column x
            table t from f csv 't' { a int, b = orders.id via ^x }  | unknown table or named join x
            table t from f csv 't' { a int, b = ^day }              | unknown column day; did you mean orders.day?
            table t from f csv 't' { a int, b = 'x' } ^join t(b) -> people(id) | cannot join t.b (text) to people.id
            table t from f csv 't' { a int key, b text label, c text ^label } | a table has one label, and that is b
            table t from f csv 't' { b text ^label }                | a label is shown in place of the key
            table ^t from f csv 't' { a = 1 }                       | table t has only formulas
            table t from f csv 't' partition by ^b { a int, b = a } | staging holds no formulas
            table t from f csv 't' partition by a, ^a { a int }     | a is listed twice
            table t from f csv 't' keep last by ^b { a int key, b = a } | rows are chosen before formulas
            table t from ^f table 't' { a int }                     | f is a folder
            table t from ^db csv 't' { a int }                      | db is a database
            table t from ^sp query 'x' { a int }                    | sp is a Spark cluster
            materialized view m on ^db { a int } = $$ select 1 as a $$ | db is no Spark source
            load order (orders), (people, ^orders)                  | orders is listed twice
            alias a = orders load order (^a)                        | the alias a has no data to load
            analysis a = select orders.id load order ^(a), (orders) | a reads orders, so it cannot load in an earlier
            analysis a = select sum(orders.id) ^load                | load starts a declaration; to name the result so
            analysis a = select people.name, ^towns.name            | the name name is already used on line 5
            join orders -> people on ^id > home                     | id is ambiguous; write orders.id or people.id
            join orders -> people on home > buyer_id join ^orders -> people on home < payer_id | the join on line 5 has
            """)
    void givesOneErrorAtItsCause(String declaration, String message) {
        String marked = TABLES + declaration;
        Texts.assertOneError(Texts.parse(marked.replace("^", "")).problems(), marked, message);
    }

    /** The texts that the fixes of the one error give, by their labels. Each is free of errors. */
    private static Map<String, String> fixesOf(String text) {
        List<Problem> problems = Texts.parse(text, OTHER).problems();
        assertThat(problems).hasSize(1);
        Map<String, String> fixed = new LinkedHashMap<>();
        problems.getFirst().fixes().forEach(fix -> fixed.put(fix.label(), TextEdit.apply(text, fix.edits())));
        fixed.values().forEach(each -> Texts.valid(each, OTHER));
        return fixed;
    }

    @Test
    void severalPathsAreSettledByViaPreferredOrAnAlias() {
        Map<String, String> fixes = fixesOf(TWO_WAYS + "view v = select people.name, count(orders.id) where home > 1");
        assertThat(fixes).hasSize(6);
        assertThat(fixes.get("Name the join orders(payer_id) -> people(id) payer, and go via it"))
                .contains("people(id) as payer\n", "people.name via payer,", "home via payer > 1");
        assertThat(fixes.get("Mark the join orders(buyer_id) -> people(id) preferred"))
                .contains("(buyer_id) -> people(id) preferred\n");
        assertThat(fixes.get("Lead orders(payer_id) -> people(id) to a new alias payer, and read that"))
                .contains(
                        "alias payer = people\njoin orders(payer_id) -> payer(id)",
                        "select payer.name,",
                        "payer.home > 1");
    }

    @Test
    void aFormulaGoesViaANamedJoin() {
        String text = TWO_WAYS.replace("day date", "who = upper(people.name)")
                .replace("people(id)\njoin", "people(id) as buyer\njoin");
        assertThat(fixesOf(text).get("Go via buyer")).contains("upper(people.name via buyer)");
    }

    @Test
    void tablesThatJoinToEachOtherGetABase() {
        String joins = "join people(home) -> towns(id) join towns(mayor) -> people(id)\n";
        assertThat(fixesOf(TABLES + joins + "view v = select people.name, towns.mayor limit 1"))
                .containsOnlyKeys("Add from people", "Add from towns");
    }

    @Test
    void aNameThatMeansItselfIsPointedElsewhereOrRemoved() {
        assertThat(fixesOf(TABLES + "alias staff = staff")).containsOnlyKeys("Change to hr.staff", "Remove this alias");
        assertThat(fixesOf(TABLES.replace("day date", "home = home + 1") + "join orders(buyer_id) -> people(id)"))
                .containsOnlyKeys("Change to people.home", "Remove the formula home");
    }

    @Test
    void aGroupThatLoadsTooEarlyIsRemoved() {
        assertThat(fixesOf(TABLES + "analysis a = select orders.id load order (a), (orders)")
                        .values())
                .singleElement()
                .asString()
                .endsWith("load order (orders)");
    }

    @Test
    void longChainsNeitherOverflowTheStackNorFloodWithErrors() {
        String formulas = IntStream.range(0, 5_000)
                .mapToObj(i -> "c" + i + " = c" + (i + 1))
                .collect(Collectors.joining(", "));
        assertThat(Texts.schemaProblems(TABLES + "table t from f csv 't' { " + formulas + ", c5000 int }"))
                .singleElement()
                .asString()
                .contains("a chain of more than 100");
        assertThat(Texts.schemaProblems(TABLES + "table t from f csv 't' { a int, " + formulas + ", c5000 = c0 }"))
                .singleElement()
                .asString()
                .contains("needs itself")
                .hasSizeLessThan(1_000);
        String aliases = IntStream.range(0, 5_000)
                .mapToObj(i -> "alias a" + i + " = a" + (i + 1))
                .collect(Collectors.joining("\n"));
        assertThat(Texts.schemaProblems(TABLES + aliases + " alias a5000 = orders"))
                .hasSize(100)
                .allMatch(problem -> problem.contains("more than 20 others"));
    }
}
