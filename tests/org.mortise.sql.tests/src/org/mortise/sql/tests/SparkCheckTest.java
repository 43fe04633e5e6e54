package org.mortise.sql.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.mortise.dsl.ParsedModel;
import org.mortise.dsl.SchemaText;
import org.mortise.loader.SqlDefinitions;
import org.mortise.model.depend.Edge;
import org.mortise.model.depend.Node;
import org.mortise.model.schema.SqlObject;
import org.mortise.service.Validation;

/** What is known of Spark SQL with no cluster and no client. */
class SparkCheckTest {
    private static ParsedModel parse(String sql) {
        return parse("sc://localhost:15002", sql);
    }

    private static ParsedModel parse(String url, String sql) {
        return Validation.parse(List.of(new SchemaText("s.schema", """
                schema s
                source files folder '.'
                source cluster spark '%s'
                table a from files csv 'a.csv' { x int, y int }
                table b from files csv 'b.csv' { x int, z int }
                table people from files csv 'p.csv' { id int, mail text encrypted, domain = right(mail, 3) }
                materialized view v on cluster { n int } = $$ %s $$
                """.formatted(url, sql))));
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '"', textBlock = """
            select count(*), x * 2 from s.a                                  ; a a.x
            select /*+ broadcast(t) */ * from `S`.`a` t                      ; a a.x a.y
            select 'from b', extract(year from y) from a /* /* */ join b */  ; a a.y
            select y from a, (select z from b) where y is distinct from z    ; a a.y b b.z
            select y from a lateral view explode(array(1)) t as p, q         ; a a.y
            select 1 from (a natural join b)                                 ; a a.x a.y b b.x b.z
            select struct(*) from b                                          ; b b.x b.z
            select p from b as t(p, q)                                       ; b b.x b.z
            with v as (select y from a), b(k) as (from v) select * from b, v ; a a.y
            with a as (select y from a) select * from a                      ; a a.y
            select x from a union (table b)                                  ; a a.x b b.x b.z
            select 1 from a, lateral (select a.* from b)                     ; a a.x a.y b b.x b.z
            select id from people, range(3)                                  ; people people.id
            """)
    void knowsWhatItReads(String sql, String read) {
        ParsedModel model = parse(sql);
        SqlObject view = (SqlObject) model.schemas().getFirst().getObjects().getLast();

        assertThat(model.problems()).isEmpty();
        assertThat(SqlDefinitions.READS.of(view, model.schemas()))
                .map(Edge::source)
                .map(Node::describe)
                .containsExactlyInAnyOrder(read.split(" "));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            select * from parquet.`data/a.parquet`                 | there is no schema called parquet
            select * from spark_catalog.default.t                  | nothing in front
            select * from c                                        | there is no table called c
            select * from (with c as (select 1) select 1), c       | there is no table called c
            select * from v                                        | needs itself
            select reflect('java.util.UUID', 'randomUUID')         | reflect cannot be used
            select `Java_Method` /* */ ('java.lang.Math', 'random') | Java_Method cannot be used
            select r'\\', try_reflect('a', 'b') -- '               | try_reflect cannot be used
            select * from identifier('t')                          | identifier cannot be used
            select db.f(x) from a                                  | f cannot be used
            select * from read_files('data')                       | read_files cannot be used
            select transform(x) using 'cat' from a                 | a script cannot be used
            set spark.sql.ansi.enabled = false                     | only a query
            with c as (select 1) insert into t select * from c     | only a query
            select 1; select 2                                     | only one statement
            select mail from people                                | people.mail is encrypted
            select * from people                                   | people.mail is encrypted
            select domain from people                              | people.domain is encrypted
            """)
    void refuses(String sql, String error) {
        assertThat(parse(sql).problems()).singleElement().asString().contains(error);
    }

    @Test
    void aClusterFillsNoEncryptedColumn() {
        String text = """
                schema s
                source cluster spark 'sc://localhost'
                materialized view v on cluster { n int encrypted } = $$ select 1 as n $$""";

        assertThat(Validation.parse(List.of(new SchemaText("s.schema", text))).problems())
                .singleElement()
                .asString()
                .contains("would write n in plain form");
    }

    @Test
    void theAddressHoldsNoSecret() {
        assertThat(parse("localhost:15002", "select 1").problems()).asString().contains("sc://");
        assertThat(parse("sc://localhost:15002/;token=abc", "select 1").problems())
                .asString()
                .contains("must not hold a token");
    }
}
