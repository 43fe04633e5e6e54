package org.mortise.model.tests.depend;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.mortise.dsl.Language;
import org.mortise.dsl.SchemaText;
import org.mortise.model.Schemas;
import org.mortise.model.depend.Dependencies;
import org.mortise.model.depend.Node;
import org.mortise.model.depend.SqlReads;
import org.mortise.model.schema.Schema;
import org.mortise.model.schema.Table;

class DependenciesTest {
    private static final String SHOP = """
            schema shop
            source f folder '.'
            table teams from f csv 'a' { id int key, lead_id int, size int, lead_pay = staff.pay }
            table staff from f csv 'b' load filter base > 0
              { id int key, team_id int, base int, pay = base * teams.size }
            table other from f csv 'c' { id int key }
            analysis payroll = select staff.team_id, sum(staff.pay) as total
            analysis highest = select max(payroll.total) as total
            join staff(team_id) -> teams(id)
            join teams(lead_id) -> staff(id)
            load order (other), (staff)
            """;

    private List<Schema> model;

    private Dependencies of(String text) {
        model = Language.parseSaved(List.of(new SchemaText("shop.schema", text)))
                .schemas();
        return new Dependencies(model, SqlReads.NONE);
    }

    private Table table(String name) {
        return Schemas.tablesOf(model)
                .filter(table -> table.getName().equals(name))
                .findFirst()
                .orElseThrow();
    }

    @Test
    void tablesInACycleAreOrderedColumnByColumn() {
        Dependencies dependencies = of(SHOP);
        assertThat(dependencies.faults()).isEmpty();
        assertThat(dependencies.order())
                .map(Node::describe)
                .containsSubsequence(
                        "other", "staff", "join staff(team_id) -> teams(id)", "staff.pay", "teams.lead_pay")
                .containsSubsequence("staff.pay", "payroll", "highest");
    }

    @Test
    void aDerivedTableReadsTheNearestTablesThroughFormulasButNotThroughTheLoadOrder() {
        Dependencies dependencies = of(SHOP);
        assertThat(dependencies.tablesReadBy(table("payroll")))
                .containsExactlyInAnyOrder(table("staff"), table("teams"));
        assertThat(dependencies.tablesReadBy(table("highest"))).containsExactly(table("payroll"));
        assertThat(dependencies.dependentsOf(List.of(new Node.Staged(table("other")))))
                .map(Node::describe)
                .containsOnly("other", "other.id");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            join staff(team_id) -> | join staff(pay) ->   | staff.pay
            (other), (staff)       | (highest), (staff)   | payroll
            """)
    void whatNeedsItselfIsShownWithItsCircle(String part, String replacement, String onTheWay) {
        assertThat(of(SHOP.replace(part, replacement)).circles())
                .singleElement()
                .extracting(Throwable::getMessage)
                .asString()
                .contains("needs itself", " -> ", onTheWay);
    }
}
