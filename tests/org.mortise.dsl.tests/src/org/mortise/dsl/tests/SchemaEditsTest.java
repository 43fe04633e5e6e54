package org.mortise.dsl.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.mortise.dsl.ParsedModel;
import org.mortise.dsl.TextEdit;
import org.mortise.dsl.edit.Elements;
import org.mortise.dsl.edit.SchemaEdits;
import org.mortise.model.DataType;
import org.mortise.model.MortiseException;
import org.mortise.model.schema.Column;
import org.mortise.model.schema.Join;
import org.mortise.model.schema.OptionKind;
import org.mortise.model.schema.Schema;
import org.mortise.model.schema.Table;

/** How edited text is laid out. {@link EditPropertyTest} shows what it means. */
class SchemaEditsTest {
    private static final String SHOP = """
            schema shop

            source f folder 'data'

            -- Who buys
            table customers from f csv 'c.csv' {
                id      LONG Key,                   -- never reused
                -- as on the invoice
                name    text,
                country text                        -- ISO code
            }

            table orders
                from f csv 'o.csv' (trim, null '-')
                keep last by placed
            {
                id       long key,
                customer long,
                placed   date
            }

            join orders(customer) -> customers(id) preferred
            """;

    private ParsedModel model = Texts.valid(SHOP);

    private SchemaEdits edit() {
        return new SchemaEdits(model);
    }

    private Schema schema() {
        return model.schemas().getFirst();
    }

    private Table table(int index) {
        return (Table) schema().getObjects().get(index);
    }

    private Column column(int table, int index) {
        return table(table).getColumns().get(index);
    }

    private String after(SchemaEdits edits) {
        return Texts.edited(model, edits.edits()).getFirst();
    }

    private void assertRefused(SchemaEdits edits, String sentence) {
        assertThatThrownBy(edits::edits).isInstanceOf(MortiseException.class).hasMessageStartingWith(sentence);
    }

    @Test
    void changesOnlyTheTokensThatDiffer() {
        var options = List.of(Elements.option(OptionKind.TRIM, null), Elements.option(OptionKind.NULL, "?"));

        assertThat(edit().setOptions(table(1), options).edits())
                .isEqualTo(Map.of("1.schema", List.of(new TextEdit(SHOP.indexOf("'-'"), 3, "'?'"))));
        assertThat(edit().setKey(column(0, 0), true)
                        .setType(column(0, 0), DataType.LONG)
                        .edits())
                .isEmpty();
    }

    @Test
    void newColumnsAndClausesLineUpWithTheirNeighbours() {
        assertThat(after(edit().addColumn(table(1), Elements.column("net", DataType.INT))
                        .setTags(table(1), List.of("a", "b"))))
                .isEqualTo(SHOP.replace("date\n", "date,\n    net      int\n")
                        .replace("by placed\n", "by placed\n    tags 'a', 'b'\n"));
    }

    @Test
    void commentsAtLineEndsStayAligned() {
        assertThat(after(edit().setKey(column(0, 0), false).setRequired(column(0, 2), true)))
                .contains("""
                    id      LONG,                       -- never reused
                    -- as on the invoice
                    name    text,
                    country text required               -- ISO code
                """);
    }

    @Test
    void aMovedColumnTakesItsCommentsAlong() {
        assertThat(after(edit().moveColumn(column(0, 1), 0))).contains("""
                table customers from f csv 'c.csv' {
                    -- as on the invoice
                    name    text,
                    id      LONG Key,                   -- never reused
                    country text                        -- ISO code
                }
                """);
        assertThat(after(edit().moveColumn(column(0, 0), 2))).contains("""
                    country text,                       -- ISO code
                    id      LONG Key                    -- never reused
                }
                """);
    }

    @Test
    void aDeletedTableLeavesItsCommentsAndTakesItsJoins() {
        assertThat(after(edit().delete(List.of(table(0)))))
                .contains("-- Who buys\n    -- never reused\n    -- as on the invoice\n    -- ISO code\n\ntable orders")
                .endsWith("date\n}\n");
        assertThat(after(edit().delete(List.of(table(1))))).endsWith("-- ISO code\n}\n");
    }

    @Test
    void aDeletedColumnTakesItsKeepRule() {
        assertThat(after(edit().delete(List.of(column(1, 2)))))
                .isEqualTo(SHOP.replace("    keep last by placed\n", "").replace(",\n    placed   date", ""));
    }

    @Test
    void newDeclarationsFollowTheLastOfTheirKind() {
        var source = Elements.source("g", "more");
        Table table = Elements.table("t", source, "t.csv", List.of(Elements.column("id", DataType.INT)));
        Join join = Elements.join(table.getColumns(), List.of(column(0, 0)));

        assertThat(after(edit().add(schema(), List.of(join, table, source), Map.of(join, "all match"))))
                .isEqualTo(SHOP.replace("'data'\n", "'data'\nsource g folder 'more'\n")
                                .replace("}\n\njoin", "}\n\ntable t from g csv 't.csv' {\n    id int\n}\n\njoin")
                        + "join t(id) -> customers(id)                 -- all match\n");
    }

    @Test
    void aPreferredJoinTakesOverFromItsRival() {
        Join join = Elements.join(List.of(column(1, 0)), List.of(column(0, 0)));
        join.setPreferred(true);

        assertThat(after(edit().addJoin(join)))
                .endsWith("(customer) -> customers(id)\njoin orders(id) -> customers(id) preferred\n");
    }

    @Test
    void leadingCommasStayInFront() {
        model = Texts.valid(Texts.HEADER + "table t from f csv 't' {\n  a int\n  , b int\n  , c int\n}");

        assertThat(after(edit().delete(List.of(column(0, 1))).addColumn(table(0), Elements.column("d", DataType.INT))))
                .endsWith("{\n  a int\n  , c int\n  , d int\n}");
    }

    @Test
    void columnsOfAFileWithoutHeaderGoOnReadingTheirFields() {
        model = Texts.valid(Texts.HEADER + "table t from f csv 't' (no header) { a int, b int, column3 int }");

        assertThat(after(edit().delete(List.of(column(0, 0))))).endsWith("{ b int from 'column2', column3 int }");
        assertThat(after(edit().moveColumn(column(0, 1), 0)))
                .endsWith("{ b int from 'column2', a int from 'column1', column3 int }");
    }

    @Test
    void columnsOfFixedWidthKeepTheirPlaces() {
        model = Texts.valid(
                Texts.HEADER + "table t from f fixed 't' { a int (width 2), b int (width 3), c int (width 1) }");

        assertThat(after(edit().delete(List.of(column(0, 0)))))
                .endsWith("{ b int (width 3, position 3), c int (width 1, position 6) }");
        assertThat(after(edit().addColumn(table(0), Elements.column("d", DataType.TEXT))))
                .contains("c int (width 1), d text (position 1)");
    }

    @Test
    void joinedColumnsChangeTheirTypeTogether() {
        assertRefused(edit().setType(column(0, 0), DataType.TEXT), "cannot join orders.customer (long) to");
        assertThat(after(edit().setTypeAcrossJoins(column(0, 0), DataType.TEXT)))
                .isEqualTo(SHOP.replace("LONG", "text").replace("customer long", "customer text"));
    }

    @Test
    void refusesWhatWouldLeaveAnError() {
        assertRefused(edit().duplicate(table(1), "Customers"), "the name Customers is already used on line 6");
        assertRefused(edit().setKey(column(1, 0), false), "keep last chooses among rows with one key");
        assertRefused(edit().delete(table(0).getColumns()), "table customers needs at least one column");
        assertRefused(edit().delete(schema().getSources()), "table customers reads from source f");
    }

    @Test
    void anErrorThatIsThereAlreadyStopsNoEdit() {
        model = Texts.parse(SHOP.replace("customer long", "customer text"));

        assertThat(after(edit().setMeasure(column(1, 2), true))).contains("date measure");
        assertThat(after(edit().setType(column(1, 1), DataType.LONG))).isEqualTo(SHOP);
    }
}
