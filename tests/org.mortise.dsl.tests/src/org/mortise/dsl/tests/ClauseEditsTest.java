package org.mortise.dsl.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.mortise.dsl.ParsedModel;
import org.mortise.dsl.edit.Clause;
import org.mortise.dsl.edit.Elements;
import org.mortise.dsl.edit.SchemaEdits;
import org.mortise.model.MortiseException;
import org.mortise.model.schema.DataObject;
import org.mortise.model.schema.Named;
import org.mortise.model.schema.Schema;
import org.mortise.model.schema.Table;

/** Edits of every kind of declaration and clause. */
class ClauseEditsTest {
    private static final String SHOP = """
            schema shop
            source f folder 'data'
            source erp jdbc 'jdbc:sqlite:x' user 'etl'
            source cluster spark 'sc://x'
            table customers from f csv 'c' { id long key, name text, boss long }
            table orders
              from f csv 'o'
              load filter status <> /* not ours */ 'test' -- agreed
              partition by placed, status
            {
              id       long key,
              customer long,
              status   text,
              placed   date,
              rate     int,
              twice    = rate * 2 measure
            }
            table rates from f csv 'r' { since date key, factor int }
            alias bosses = customers
            analysis totals =
              select customers.name, -- who
                count(orders.id) as orders
            sql table best { name text } = $$ select name from shop.totals $$
            join orders(customer) -> customers(id)
            join customers(boss) -> bosses(id)
            join orders -> rates on placed >= since pick last by since
            view names = select customers.name
            dashboard board { names }
            load order (customers, rates), (orders)
            """;

    private final ParsedModel model = Texts.valid(SHOP);
    private final Schema schema = model.schemas().getFirst();
    private final SchemaEdits edits = new SchemaEdits(model);

    private Named named(String name) {
        return "range".equals(name)
                ? schema.getJoins().getLast()
                : model.readable().named(null, Named.class, name).findFirst().orElseThrow();
    }

    private String result() {
        String text = Texts.edited(model, edits.edits()).getFirst();
        assertThat(Texts.schemaProblems(text)).isEmpty();
        return text;
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            erp       | USER        |                    | ~ user 'etl'~            | ~~
            erp       | PASSWORD    | password env 'P'   | 'etl'                    | 'etl' password env 'P'
            cluster   | SPARK_FOLDER| 's'                | 'sc://x'                 | 'sc://x' folder 's'
            customers | LOAD_FILTER | id > 0             | csv 'c'                  | csv 'c' load filter id > 0
            customers | REJECT      | 5                  | csv 'c'                  | csv 'c' reject up to 5
            orders    | LOAD_FILTER | status <> 'x'      | 'test'                   | 'x'
            orders    | RETAIN      | (rate > 1)         | -- agreed                | -- agreed\\n  retain (rate > 1)
            orders    | PARTITION   | status             | placed, status           | status
            orders    | PARTITION   |                    | ~  partition by placed, status\\n~ | ~~
            twice     | FORMULA     | rate * 3 -- more   | rate * 2 measure         | rate * 3 -- more\\n   measure
            twice     | FORMULA     | rates.factor       | rate * 2                 | rates.factor
            bosses    | DESCRIPTION | 'Heads'            | = customers              | = customers description 'Heads'
            totals    | TAGS        | 'a'                | totals =                 | totals tags 'a' =
            best      | DESCRIPTION | 'Top'              | best {                   | best description 'Top' {
            best      | SQL         | $$ SELECT 'a' name $$ | select name from shop.totals | SELECT 'a' name
            range     | CONDITION   | placed > since     | placed >= since          | placed > since
            range     | PICK        |                    | ~ pick last by since~    | ~~
            range     | JOIN_NAME   | valid              | by since                 | by since as valid
            names     | TITLE       | 'All'              | view names               | view names title 'All'
            names     | QUERY       | select bosses.name | = select customers.name  | = select bosses.name
            """)
    void changesOneClauseAndNothingElse(String owner, Clause clause, String value, String before, String after) {
        edits.setValue(named(owner), clause, value == null ? "" : value);
        assertThat(result()).isEqualTo(SHOP.replace(before.translateEscapes(), after.translateEscapes()));
    }

    @Test
    void setsFlags() {
        edits.setFlag(named("twice"), Clause.INDEX, true)
                .setFlag(named("twice"), Clause.MEASURE, false)
                .setFlag(named("name"), Clause.LABEL, true)
                .setFlag(named("rates"), Clause.NOT_OPTIMIZED, true);
        assertThat(result())
                .isEqualTo(SHOP.replace("2 measure", "2 index")
                        .replace("name text,", "name text label,")
                        .replace("csv 'r'", "csv 'r' not optimized"));
    }

    @Test
    void readsAndWritesAQueryWithItsLayout() {
        String query = Clause.QUERY.valueIn(named("totals"));
        assertThat(query).isEqualTo("select customers.name, -- who\n    count(orders.id) as orders");
        edits.setValue(named("totals"), Clause.QUERY, query + "\n  limit 3");
        assertThat(result()).isEqualTo(SHOP.replace("as orders", "as orders\n  limit 3"));
    }

    @Test
    void addsEachDeclarationAfterItsKindAndColumnsBeforeTheSql() {
        edits.add(schema, "alias others = customers")
                .add(schema, "view more = select others.name")
                .addColumn((DataObject) named("best"), Elements.formula("loud", "upper(name)"))
                .addClause((Table) named("rates"), Clause.EXTRACTIONS, "from f csv 'r2'");
        assertThat(result())
                .contains(
                        "totals $$\n\nalias others = customers\n",
                        "name\n\nview more = select others.name\ndashboard",
                        "{ name text, loud = upper(name) } = $$",
                        "csv 'r' from f csv 'r2' {");
    }

    @Test
    void aDeletionTakesJoinsAndPlacesInListsAlong() {
        edits.delete(List.of(named("rates"), named("placed"), named("bosses"), named("names")));
        assertThat(result())
                .contains("partition by status\n", "load order (customers), (orders)", "dashboard board { }")
                .doesNotContain("rates", "bosses");
    }

    @Test
    void setsAndRemovesTheLoadOrder() {
        edits.setLoadOrder(schema, List.of());
        assertThat(result()).endsWith("{ names }\n");
    }

    @Test
    void refusesToDeleteWhatIsRead() {
        assertThatThrownBy(() -> edits.delete(List.of(named("rate"))).edits())
                .hasMessage("orders.twice reads orders.rate; change or delete it first");
    }

    @Test
    void refusesWhatBreaksAQueryThatDoesNotNameIt() {
        assertThatThrownBy(() ->
                        edits.delete(List.of(schema.getJoins().getFirst())).edits())
                .isInstanceOf(MortiseException.class)
                .hasMessageContaining("customers");
    }

    @Test
    void anExpressionCannotSmuggleInMore() {
        assertThatThrownBy(() -> edits.setValue(named("twice"), Clause.FORMULA, "1, more int"))
                .hasMessage("expected an operator but found ','");
        assertThatThrownBy(() -> edits.setValue(named("twice"), Clause.FORMULA, " "))
                .hasMessageStartingWith("expected an expression");
    }
}
