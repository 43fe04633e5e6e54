package org.mortise.dsl.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.mortise.dsl.Language;
import org.mortise.model.schema.Schema;

class FormatTest {
    private static final String UNTIDY = """


            -- The shop
            /* kept
                 as it is */ SCHEMA   shop description 'Two  spaces' -- name
            source f folder 'd' source g folder 'e'



            source h folder 'e'
            table rates from f csv 'r'( skip 1,no header )keep last by id{ -- open
            id long key , -- the id


             /* own */ "Unit Cost" decimal ( 12 , 2 )measure(null 'x'), c /* in */ int -- mid
             required,
             -- last
             }
             -- about t
            table t
            from g csv 't' { "from" int }
            join rates ( id,c )->shop.rates(c,id)as x join rates(c)->t("from")
            -- end
            """;

    private static final String TIDY = """
            -- The shop
            /* kept
                 as it is */
            SCHEMA shop description 'Two  spaces'       -- name

            source f folder 'd'
            source g folder 'e'

            source h folder 'e'

            table rates
              from f csv 'r' (skip 1, no header)
              keep last by id
            {                                           -- open
              id          long key,                     -- the id

              /* own */
              "Unit Cost" decimal(12,2) measure (null 'x'),
              c /* in */ int                            -- mid
                required,
              -- last
            }

            -- about t
            table t from g csv 't' {
              "from" int
            }

            join rates(id, c) -> shop.rates(c, id) as x
            join rates(c) -> t("from")
            -- end
            """;

    @Test
    void laysOutASchemaAndKeepsItsComments() {
        assertThat(Language.format(UNTIDY)).isEqualTo(TIDY);
        assertThat(Language.format(TIDY)).isEqualTo(TIDY);
    }

    @Test
    void keepsByteOrderMarkAndLineEndings() {
        assertThat(Language.format("\uFEFF" + UNTIDY.replace("\n", "\r\n")))
                .isEqualTo("\uFEFF" + TIDY.replace("\n", "\r\n"));
    }

    @Test
    void leavesTextWithSyntaxErrorsAlone() {
        assertThat(Language.format("schema   s tabel  t")).isEqualTo("schema   s tabel  t");
    }

    @Test
    void printsCommentsThatCannotBecomeCode() {
        Schema schema = Texts.schema(Texts.HEADER + "table t from f csv 't' { id long key, day text }");
        var table = schema.getObjects().getFirst();

        assertThat(Language.print(
                        schema, Map.of(table, "9 rows", table.getColumns().getFirst(), "a guess\nx int,")))
                .isEqualTo("""
                        schema s

                        source f folder 'data'

                        table t from f csv 't' {                    -- 9 rows
                          id  long key,                             -- a guess x int,
                          day text
                        }
                        """);
    }

    @Test
    void tidiesDefinitionsButKeepsSqlAndTheLinesOfExpressions() {
        String untidy = """
                schema s source f folder 'd' source e jdbc 'u'  user 'x'
                table t from e query $$  select  *
                  from t $$ load filter a>1 and
                        b  in(1,-2) partition by a,b not optimized {a int key,bb=cast (a as decimal(9, 2))*- -1 measure,
                c=case when(a>.5) then t.a::text   -- why
                      else upper ( 'x' ) end}
                alias u=hr.t alias v = t
                analysis r=
                select t.a,count( * ) as n
                     from t
                sql table q{a int}=$$ select  1 $$
                join t->u
                      on(t.a>=u.a)
                 pick last by u.a
                view w title 'W'=select t.* dashboard d{w,hr.w}
                load order(t,q),(r)
                """;
        String tidy = """
                schema s

                source f folder 'd'
                source e jdbc 'u' user 'x'

                table t
                  from e query $$  select  *
                  from t $$
                  load filter a > 1 and
                        b in (1, -2)
                  partition by a, b
                  not optimized
                {
                  a  int key,
                  bb = cast(a as decimal(9,2)) * - -1 measure,
                  c  = case when (a > .5) then t.a::text   -- why
                      else upper('x') end
                }

                alias u = hr.t
                alias v = t

                analysis r =
                  select t.a, count(*) as n
                     from t

                sql table q {
                  a int
                } = $$ select  1 $$

                join t -> u
                  on (t.a >= u.a)
                  pick last by u.a

                view w title 'W' = select t.*

                dashboard d { w, hr.w }

                load order (t, q), (r)
                """;
        assertThat(Language.format(untidy)).isEqualTo(tidy);
        assertThat(Language.format(tidy)).isEqualTo(tidy);
    }
}
