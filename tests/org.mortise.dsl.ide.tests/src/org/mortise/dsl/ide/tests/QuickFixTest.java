package org.mortise.dsl.ide.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.mortise.dsl.Fix;
import org.mortise.dsl.Language;
import org.mortise.dsl.SchemaText;
import org.mortise.dsl.TextEdit;

class QuickFixTest {
    private static final String RIGHT = Marked.SHOP + """
            table notes from files csv 'n.csv' (delimiter ';') { -- free text
              "Note Body" text required,
              "from"      date
            }
            join notes("from") -> customers(date) preferred
            """;

    /** The first fix must bring the right text back. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            table orders           | tabel orders                 | Change to table
            long key,              | long kye,                    | Change to key
            long key,              | long primary key,            | Change to key
            text required          | text not null                | Change to required
            text required          | varchar(20) required         | Change to text
            long key,              | lng key,                     | Change to long
            decimal(12,2)          | numeric(12,2)                | Change to decimal
            (delimiter             | (delimeter                   | Change to delimiter
            'n.csv'                | "n.csv"                      | Change to 'n.csv'
            -- free                | // free                      | Change to --
            "Note Body"            | Note Body                    | Change to "Note Body"
            `  "from"`             | `  from`                     | Change to "from"
            customer_id long,      | customer_id long             | Add the missing comma
            (customer_id) ->       | (customer_id ->              | Add the missing )
            (customer_id) ->       | (customer_id)                | Add the missing ->
            from files             | from fils                    | Change to files
            join orders(rep_id)    | join order(rep_id)           | Change to orders
            (rep_id)               | (repid)                      | Change to rep_id
            hr.staff               | staff                        | Change to hr.staff
            decimal(12,2)          | decimal                      | Change the type of amount to decimal(12,2)
            customer_id long       | customer_id text             | Change the type of customer_id to long
            (delimiter ';')        | (delimiter ';') keep last    | Remove keep last
            """)
    void aSlipIsCured(String right, String wrong, String label) {
        int at = RIGHT.indexOf(right);
        assertCured(RIGHT.substring(0, at) + wrong + RIGHT.substring(at + right.length()), label, RIGHT);
    }

    @Test
    void aSyntaxErrorIsFoundWithoutAParseToo() {
        String wrong = RIGHT.replace("long key", "lng key");
        assertThat(Language.syntaxErrors(new SchemaText(Marked.FILE, wrong)))
                .hasSize(2)
                .isEqualTo(Marked.project(wrong).problems());
    }

    @Test
    void aRepeatedJoinGoesWithItsLine() {
        assertCured(RIGHT + "join orders(rep_id) -> hr.staff(id)\n", "Remove this join", RIGHT);
    }

    @Test
    void aSecondPreferredIsRemoved() {
        String join = "join notes(\"Note Body\") -> customers(\"Full Name\")";
        assertCured(RIGHT + join + " preferred\n", "Remove preferred", RIGHT + join + "\n");
    }

    @Test
    void aTableIsClosed() {
        String table = "table t from files csv 't' { a int";
        assertCured(
                RIGHT + table + "\nsource s folder 's'",
                "Add the missing }",
                RIGHT + table + " }\nsource s folder 's'");
    }

    private static void assertCured(String wrong, String label, String right) {
        List<Fix> fixes = Marked.project(wrong).problems().getFirst().fixes();
        assertThat(fixes).extracting(Fix::label).containsExactly(label);
        assertThat(TextEdit.apply(wrong, fixes.getFirst().edits())).isEqualTo(right);
    }
}
