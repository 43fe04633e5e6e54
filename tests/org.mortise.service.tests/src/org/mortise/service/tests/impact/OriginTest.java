package org.mortise.service.tests.impact;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.mortise.dsl.Language;
import org.mortise.dsl.SchemaText;
import org.mortise.model.Schemas;
import org.mortise.model.schema.Table;
import org.mortise.staging.ColumnOrigin;
import org.mortise.staging.Origin;

/** What decides the rows of tables that come from servers, fixed fields and SQL. */
class OriginTest {
    private static final String SCHEMA = """
            schema s
            source erp jdbc 'jdbc:postgresql://etl:hunter2@host/erp?password=hunter3&ssl=true'
              user 'etl' password env 'A'
            source files folder 'data'
            table orders from erp table 'public.orders' { id long key, amount int, note text }
            table queried from erp query $$ select secret_word from t $$ { id long }
            table fields from files fixed 'f.txt' { a text (width 2), b text (width 3) }
            materialized view totals { total long } = $$ select sum(amount) as total from s.orders $$
            """;

    private record Origins(Origin table, List<ColumnOrigin> columns) {}

    private static Origins of(String name, String text) {
        Table table = Schemas.tablesOf(Language.parseSaved(List.of(new SchemaText("s.schema", text)))
                        .schemas())
                .filter(each -> each.getName().equals(name))
                .findFirst()
                .orElseThrow();
        return new Origins(
                Origin.of(table),
                List.of(ColumnOrigin.of(Schemas.storedColumnsOf(table).getLast())));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "orders|hunter2|other|true",
                "orders|hunter3|other|true",
                "orders|env 'A'|stored 'B'|true",
                "orders|@host|@elsewhere|false",
                "orders|/erp?|/crm?|false",
                "orders|user 'etl'|user 'guest'|false",
                "orders|public.orders|archive.orders|false",
                "queried|from t $$|from t where x $$|false",
                "queried|from t $$|from t   $$|true",
                "fields|(width 2)|(width 1)|false",
                "fields|b text|c text|true",
                "fields|fixed|csv|false",
                "totals|sum(amount)|max(amount)|false",
                "totals|amount int|amount long|false",
                "totals|total long|total double|false",
                "totals|'public.orders'|'public.orders' load filter id > 0|false",
                "totals|materialized view|sql table|false",
                "totals|note text|note json|true",
                "totals|select secret_word|select other|true"
            })
    void followsWhatIsExtracted(String table, String old, String replacement, boolean same) {
        assertThat(SCHEMA).contains(old);

        assertThat(of(table, SCHEMA.replace(old, replacement)).equals(of(table, SCHEMA)))
                .isEqualTo(same);
    }

    @Test
    void holdsNeitherAddressesNorSql() {
        assertThat(of("orders", SCHEMA) + " " + of("queried", SCHEMA)).doesNotContain("hunter", "host", "secret_word");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "select o from orders o|false",
                "select to_json(orders) from s.orders|false",
                "select id, o from fields, orders as o|false",
                "select c from orders o(a, b, c)|false",
                "select distinct on (id) * from orders|false",
                "select note from 'orders'|false",
                "select 1, 2, 'a' union all from orders|false",
                "summarize orders|false",
                "select e'it\\'s', note from orders where note <> 'a'|false",
                "select $a$'$a$, note from orders where note <> 'a'|false",
                "select count(*) as orders, 2 * sum(orders.amount) from orders where (id > 0)|true",
                "select o.id from fields, s.orders o left join queried q on (o.id = q.id)|true",
                "select id from orders where id in (select id from orders)|true"
            })
    void sqlFollowsEveryColumnThatItCanRead(String sql, boolean same) {
        String text = SCHEMA + "sql table read { id long } = $$ " + sql + " $$";

        assertThat(of("read", text.replace("note text", "note json")).equals(of("read", text)))
                .isEqualTo(same);
    }
}
