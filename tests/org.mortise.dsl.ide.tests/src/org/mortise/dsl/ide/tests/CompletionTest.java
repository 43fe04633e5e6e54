package org.mortise.dsl.ide.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.mortise.dsl.ParsedModel;
import org.mortise.dsl.TextEdit;
import org.mortise.dsl.ide.completion.Completion;
import org.mortise.dsl.ide.completion.Proposal;
import org.mortise.dsl.ide.text.Sections;
import org.mortise.model.typing.Builtin;
import org.mortise.model.typing.Builtins;

class CompletionTest {
    private static final ParsedModel MODEL = Marked.project(Marked.SHOP);

    private static Completion inSchema(String marked) {
        Marked place = Marked.of(marked);
        return Completion.inSchema(place.model(), Marked.FILE, Sections.of(place.text()), place.caret());
    }

    private static Completion inQuery(String marked) {
        Marked place = Marked.of(marked);
        return Completion.inQueries(MODEL, place.text(), place.caret());
    }

    private static List<String> texts(Completion completion) {
        return completion.proposals().stream().map(Proposal::text).toList();
    }

    private static List<String> list(String items) {
        return items == null ? List.of() : Arrays.asList(items.split("; "));
    }

    /** Each line is tried at the end of the file, and before a table that it could swallow. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            jo^                                             | join
            source more ^                                   | folder ''; jdbc ''; cassandra ''; spark ''
            table ^                                         |
            table t ^                                       | managed; from
            table t from ^                                  | files
            TABLE Größe FROM files p^                       | parquet ''
            table t from files csv 't' re^                  | retain; reject up to
            table t from files csv 't' (n^                  | null ''; no header
            table t from files csv 't' (skip 1, de^) {}     | delimiter ''; decimal ''
            table t from files csv 't' keep last by ^ {a int, "b c" date} | a; "b c"
            table t from files csv 't' { ^ }                |
            table t from files csv 't' { date d^ }          | double; decimal(12,2); date
            table t from files csv 't' { a lng, b ti^ }     | time; timestamp; timestamptz
            table t from files csv 't' { key int key ^ }    | required; measure; label; index; encrypted; \
            description ''; tags ''; from ''
            table t from files csv 't' { a decimal(^) }     |
            table t from files csv 't' { a date (da^) }     | date ''
            table t from files csv 't' { a int } s^         | source; sql table
            join ^                                          | customers; orders
            join ORDERS(^                                   | id; customer_id; rep_id; amount
            join orders(id^                                 | id; customer_id; rep_id
            join orders(rep_id, i^                          | id; customer_id
            join orders(id) ^                               | ->
            join orders(id) -> ^                            | customers; orders; hr; hr.staff
            join orders(id) -> sta^                         | hr.staff
            join orders(id) -> hr.^                         | staff
            join orders(id) -> hr.staff(^)                  | id; name
            join orders(id) -> customers(^)                 | id; "Full Name"; date; referrer_id
            join orders(id) -> customers(name^)             | "Full Name"
            join orders(id) -> nothing(^)                   |
            join orders(id) -> customers(id) pr^            | preferred
            join (^                                         |
            join orders(id) -> (^                           |
            -- jo^                                          |
            /* jo^ */                                       |
            source more folder 'jo^'                        |
            """)
    void proposesInASchema(String line, String expected) {
        assertThat(texts(inSchema(Marked.SHOP + line))).isEqualTo(list(expected));
        assertThat(texts(inSchema(Marked.SHOP.replace("table orders", line + "\ntable orders"))))
                .isEqualTo(list(expected));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "table t from files csv 't' ",
                "table t from files ",
                "source more ",
                "source more jdbc 'u' ",
                "alias a = orders ",
                "view v ",
                "join orders -> customers ",
                "table t from files csv 't' (",
                "table t from files csv 't' { a ",
                "table t from files csv 't' { a int "
            })
    void everyKeywordComesWithItsMeaning(String line) {
        assertThat(inSchema(Marked.SHOP + line + "^").proposals())
                .isNotEmpty()
                .allSatisfy(keyword ->
                        assertThat(keyword.description()).as(keyword.text()).isNotEmpty());
    }

    @Test
    void anEmptyFileStartsWithSchema() {
        assertThat(texts(inSchema("-- new\n^"))).containsExactly("schema");
    }

    @Test
    void aMissingCommaAboveDoesNotHideTheTypes() {
        assertThat(texts(inSchema(Marked.SHOP.replace("from 'Total'", "\n  note te^"))))
                .containsExactly("text");
    }

    @Test
    void aColumnComesWithItsTypeAndDescription() {
        Proposal column =
                inSchema(Marked.SHOP + "join customers(fu^").proposals().getFirst();
        assertThat(List.of(column.text(), column.detail(), column.description()))
                .containsExactly("\"Full Name\"", "text", "As on the invoice");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            select customers."Fu^          | select customers."Full Name"
            select customers."Full N^", 1  | select customers."Full Name", 1
            select customers."F^ul" as n   | select customers."Full Name" as n
            select customers."F^ as "n"    | select customers."Full Name" as "n"
            select su^(amount)             | select sum(amount)
            """)
    void aProposalReplacesWhatWasTyped(String before, String after) {
        Completion completion = inQuery(before);
        TextEdit edit = new TextEdit(
                completion.replaced().offset(),
                completion.replaced().length(),
                texts(completion).getFirst());
        assertThat(TextEdit.apply(Marked.of(before).text(), List.of(edit))).isEqualTo(after);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            ^                                          | select
            select 1; se^                              | select
            select orders.^                            | id; customer_id; rep_id; amount
            select hr.^                                | staff
            select hr.staff.^                          | id; name
            select amo^                                | orders.amount
            select amo^ from orders                    | amount
            select sum(amo^) from shop.orders          | amount
            select id from orders; select amo^         | orders.amount
            select id from o^                          | orders
            select id from orders w^                   | where; with empty groups
            select amount ord^                         | order by
            select sum(amount) as total order by tot^  | total
            select customers.id via ^                  | referrer; customers; orders
            select staff.name via ^                    | orders
            select staff.name via orders via ^         | orders
            select 1 where exists orders via ^         | referrer; staff; customers
            select 1 where not exists cu^              | customers
            select cast(amount as lo^                  | long
            select amount::lo^                         | long
            select extract(qu^                         | quarter
            select today() + interval 3 mo^            | month
            select amount where amount is n^           | not; null
            select 'amo^                               |
            """)
    void proposesInAQuery(String query, String expected) {
        assertThat(texts(inQuery(query))).isEqualTo(list(expected));
    }

    @Test
    void everyFunctionIsProposedWithTheCaretBetweenItsBrackets() {
        List<Proposal> proposals = inQuery("select ^").proposals();
        assertThat(proposals)
                .extracting(Proposal::label)
                .containsAll(Builtins.all().stream().map(Builtin::signature).toList());
        assertThat(proposals)
                .filteredOn(proposal -> "sum()".equals(proposal.text()))
                .extracting(Proposal::caret)
                .containsExactly("sum(".length());
    }

    @Test
    void aTableOfTwoSchemasIsProposedWithItsSchema() {
        ParsedModel model = Marked.project(Marked.SHOP, Marked.HR + "table orders from people csv 'o' { day date }");
        assertThat(texts(Completion.inQueries(model, "select ord", "select ord".length())))
                .containsExactly("hr.orders", "shop.orders");
    }

    @Test
    void aLongListIsCutButMoreLettersFindTheRest() {
        String columns =
                IntStream.range(0, 2_000).mapToObj(i -> "c" + i + " int").collect(Collectors.joining(",\n"));
        String text = Marked.SHOP + "table wide from files csv 'w' {\n" + columns + "}\njoin wide(";
        assertThat(inSchema(text + "^").proposals()).hasSize(300);
        assertThat(texts(inSchema(text + "c1999^"))).containsExactly("c1999");
    }

    @Test
    void aQueryNestedPastTheLimitGetsNoProposals() {
        assertThat(inQuery("select " + "(".repeat(20_000) + "^").proposals()).isEmpty();
        assertThat(inQuery("select " + "not ".repeat(20_000) + "^").proposals()).isEmpty();
        assertThat(inQuery("select " + "(".repeat(190) + "^").proposals()).isNotEmpty();
    }
}
