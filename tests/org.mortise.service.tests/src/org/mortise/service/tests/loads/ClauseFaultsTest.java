package org.mortise.service.tests.loads;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ClauseFaultsTest extends LoadFixture {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            incremental $$ select 1 $$ | say which source has the changes
            incremental from f csv 'u' since min(id) | write since max(COLUMN)
            incremental from f csv 'u' since max(id + 1) | write since max(COLUMN)
            incremental from f csv 'u' since max(twice) | since acts before joins and formulas
            incremental from f csv 'u' since max(flag) | but flag is boolean
            incremental from f csv 'u' look back 5 | there is no watermark to look back from
            incremental from f csv 'u' since max(at) look back 5 | look back by an interval
            incremental from f csv 'u' since max(at) look back interval '-1 day' | a plain length of time
            incremental from f csv 'u' since max(id) look back interval 1 day | look back by a number
            incremental from f csv 'u' since max(name) look back 1 | text has no distances
            incremental from d query $$ select * from t where changed >= ? $$ | would be doubled
            incremental from d query $$ select * from t where name > ? $$ since max(name) | compare with >= ?
            retain id | expected a condition
            retain twice > 1 | retain acts before joins and formulas
            exclude twice in list.id | exclude acts before joins and formulas
            exclude name in list.id | cannot look for t.name (text) in list.id (int)
            exclude (id, name) in (list.id) | has 2 and 1
            exclude id in t.id | takes its list from another object
            exclude id in counts.n | needs itself
            """)
    void aFaultyClauseIsNamed(String clause, String cause) {
        write(
                "s.schema",
                "schema s source f folder '.' source d jdbc 'jdbc:sqlite:d.db'",
                "table t from f csv 't.csv' " + clause
                        + " { id int, name text, at timestamp, flag boolean, twice = id * 2 }",
                "table list from f csv 'list.csv' { id int }",
                "analysis counts = select count(t.id) as n");

        assertThat(service.check(call).diagnostics())
                .extracting(diagnostic -> diagnostic.problem().message())
                .singleElement()
                .asString()
                .contains(cause);
    }
}
