package org.mortise.model.tests.plan;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.mortise.dsl.Language;
import org.mortise.dsl.ParsedModel;
import org.mortise.dsl.ParsedQueries;
import org.mortise.dsl.SchemaText;
import org.mortise.model.plan.QueryPlanner;

class AliasPathsTest {
    private static final String FIRM = """
            schema firm
            source f folder '.'
            table towns from f csv 'a' { id int key, name text }
            table teams from f csv 'b' { id int key, name text }
            table staff from f csv 'c' { id int key, name text, boss int, team int, home int, office int }
            table deals from f csv 'd' { id int key, seller int, checker int, amount int }
            alias bosses = staff
            alias sellers = staff
            alias checkers = staff
            join staff(boss) -> bosses(id)
            join staff(team) -> teams(id)
            join staff(home) -> towns(id) as lives
            join staff(office) -> towns(id) as works preferred
            join deals(seller) -> sellers(id)
            """;

    private static List<String> explain(String schema, String query) {
        ParsedModel model = Language.parse(List.of(new SchemaText("firm.schema", schema)));
        assertThat(model.hasErrors()).as("%s", model.problems()).isFalse();
        ParsedQueries parsed = Language.parseQueries(model, "query", query);
        assertThat(parsed.problems()).isEmpty();
        return new QueryPlanner(model.schemas())
                .plan(parsed.queries().getFirst(), Language::textOf)
                .explain();
    }

    @Test
    void anAliasInheritsAllJoinsButThoseThatLeadBackToIt() {
        assertThat(explain(FIRM, "select teams.name via bosses, count(staff.id)"))
                .contains("  staff -> bosses -> teams");
        assertThat(explain(FIRM, "select bosses.name, sum(deals.amount)")).contains("  deals -> sellers -> bosses");
        assertThatThrownBy(() -> explain(FIRM, "select staff.name from bosses")).hasMessageContaining("no single row");
    }

    @Test
    void viaFindsANamedJoinWhereOnlyAnAliasHasIt() {
        String query = "select towns.name via lives, sum(deals.amount)";
        assertThat(explain(FIRM, query)).contains("  deals -> sellers -> towns (lives)");
        String twoRoles = FIRM + "join deals(checker) -> checkers(id)";
        assertThatThrownBy(() -> explain(twoRoles, query)).hasMessageContaining("2 paths");
        assertThat(explain(twoRoles, query.replace("via", "via checkers via")))
                .contains("  deals -> checkers -> towns (lives)");
    }

    @Test
    void anAliasIsNoRivalToItsTargetAsTheTableBetweenTwoOthers() {
        assertThat(explain(FIRM, "select teams.name, count(towns.id)"))
                .anyMatch(line -> line.contains("staff -> teams"));
    }
}
