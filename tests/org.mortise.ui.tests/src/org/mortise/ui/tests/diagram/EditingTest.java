package org.mortise.ui.tests.diagram;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Button;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.mortise.diagram.geometry.Box;
import org.mortise.diagram.graph.Part.CardId;
import org.mortise.dsl.TextEdit;
import org.mortise.loader.LoadListener;
import org.mortise.loader.Loader;
import org.mortise.model.Cancellation;
import org.mortise.ui.session.ElementId;
import org.mortise.ui.session.Operation;
import org.mortise.ui.session.PageId;

class EditingTest extends DiagramTestBase {
    @BeforeEach
    void openShop() {
        writeShop();
        openDiagram();
    }

    @Test
    void aColumnIsAddedRenamedChangedDuplicatedAndDeleted() {
        ui.moveTo(at(ORDERS));
        ui.click(onScreen(() -> card(ORDERS).button(3)));
        typeInPlace("tip decimal(5, 1)");
        expectSelected("tip", "tip decimal(5,1)");

        ui.press("F2");
        typeInPlace("extra pay");
        expectSelected("extra pay", "\"extra pay\" decimal(5,1) from 'tip'");

        ui.contextMenu(at(ORDERS.row("extra pay")), "Type", "double");
        expectSelected("extra pay", "\"extra pay\" double");
        ui.contextMenu(at(ORDERS.row("extra pay")), "Measure");
        expectSelected("extra pay", "double measure from 'tip'");

        ui.press("d");
        expectSelected("extra pay_copy", "\"extra pay_copy\" double measure from 'tip'");
        ui.xdotool("keydown", "ctrl");
        ui.click(at(ORDERS.row("extra pay")));
        ui.xdotool("keyup", "ctrl");
        ui.press("Delete");
        ui.eventually(() -> assertThat(session.document().get()).isEqualTo(SHOP));
    }

    private void expectSelected(String column, String text) {
        ui.eventually(() -> {
            assertThat(session.document().get().replaceAll(" +", " ")).contains(text);
            assertThat(session.selection()).containsExactly(new ElementId.OfColumn("shop", "orders", column));
            assertThat(canvas.isFocusControl()).isTrue();
        });
        rest();
    }

    @Test
    void aTableIsMadeWhereTheBackgroundIsDoubleClicked() {
        Box spot = Box.at(boxOf(ORDERS).corner().plus(0, -180), 0, 0);
        ui.doubleClick(onScreen(() -> spot));
        typeInPlace("notes");

        ui.eventually(() -> assertThat(card(CardId.of("notes")).box().corner()).isEqualTo(spot.corner()));
        assertThat(textOf(session))
                .containsIgnoringWhitespaces("table notes from files csv 'notes.csv' { id long key }");
    }

    @Test
    void theFirstTableOfASchemaBringsASource() {
        ui.run(() -> session.apply(
                "Typing", Map.of("shop.schema", List.of(new TextEdit(0, SHOP.length(), "schema shop\n")))));
        ui.waitUntil("an empty diagram", () -> canvas.scene().cards().isEmpty());
        ui.click("Table");
        typeInPlace("notes");

        ui.eventually(() -> assertThat(session.selection()).containsExactly(new ElementId.OfTable("shop", "notes")));
        assertThat(textOf(session)).contains("source files folder '.'");
    }

    @Test
    void aNameThatIsTakenIsRefusedInPlace() {
        ui.doubleClick(at(ORDERS));
        typeInPlace("Customers");
        ui.eventually(() ->
                assertThat(canvas.calloutText()).singleElement().asString().containsIgnoringCase("customers"));
        assertThat(textOf(session)).isEqualTo(SHOP);

        typeInPlace("sales");
        ui.eventually(() -> assertThat(session.document().get()).isEqualTo(SHOP.replaceAll("orders([ (])", "sales$1")));
    }

    @Test
    void aCopyStandsBelowItsTableAndADeletedTableTakesItsJoinsAlong() {
        Box customers = boxOf(CUSTOMERS);
        ui.contextMenu(at(CUSTOMERS), "Duplicate");
        ui.eventually(
                () -> assertThat(session.selection()).containsExactly(new ElementId.OfTable("shop", "customers_copy")));
        Box copy = boxOf(CardId.of("customers_copy"));
        assertThat(copy.left()).isEqualTo(customers.left());
        assertThat(copy.top()).isBetween(customers.bottom(), customers.bottom() + 100);

        ui.click(at(CUSTOMERS));
        ui.press("Delete");
        ui.click(ui.find(ui.shell("Delete Table"), Button.class, "Delete"));
        ui.eventually(() -> assertThat(canvas.scene().card(CUSTOMERS)).isEmpty());
        assertThat(textOf(session)).doesNotContain("join");
        ui.press("ctrl+z");
        ui.eventually(() -> assertThat(card(CUSTOMERS).box()).isEqualTo(customers));
    }

    @Test
    void aJoinIsNamedPreferredAndDeleted() {
        ui.click(at(ORDERS));
        ui.press("g", "F2");
        typeInPlace("buyer");
        ui.see("orders.customer_id → customers.id as buyer");
        ui.waitUntil("the focus on the diagram", canvas::isFocusControl);
        ui.popUp(() -> ui.press("Menu"), "Preferred");
        ui.see("as buyer, preferred");
        assertThat(textOf(session)).contains("customers(id) as buyer preferred");

        ui.press("Delete");
        ui.eventually(() ->
                assertThat(session.document().get()).doesNotContain("join").contains("-- Who buys"));
    }

    @Test
    void aDoubleClickOnAJoinOpensItsEditor() {
        ui.doubleClick(at(JOIN));

        ui.waitUntil("the Joins page", () -> session.page() == PageId.JOINS);
        assertThat(ui.get(session::selection)).singleElement().isInstanceOf(ElementId.OfJoin.class);
    }

    @Test
    void aTableIsLoadedFromItsCard() {
        ui.moveTo(at(ORDERS));
        ui.click(onScreen(() -> card(ORDERS).button(2)));

        ui.eventually(() -> assertThat(card(ORDERS).card().caption()).isEqualTo("5 rows"));
        assertThat(ui.get(() -> card(CUSTOMERS).card().caption())).isEqualTo("not loaded");
    }

    @Test
    void aLoadIsStoppedFromItsCard() {
        load();
        // While another holds the project's lock, the load waits.
        try (Loader _ = Loader.open(folder, LoadListener.SILENT, Cancellation.NEVER)) {
            ui.click(at(ORDERS));
            ui.press("l");
            ui.waitUntil(
                    "progress on the card",
                    () -> canvas.emphasis().progressOf(ORDERS).isPresent());
            Operation load =
                    ui.get(() -> session.project().operations().running().getFirst());
            ui.click(onScreen(() -> card(ORDERS).button(2)));

            ui.eventually(() -> assertThat(load.outcome()).hasValue(new Operation.Outcome.Stopped()));
            assertThat(ui.get(() -> canvas.emphasis().progressOf(ORDERS))).isEmpty();
        }
    }

    @Test
    void textWithErrorsKeepsTheLastDiagramAndIsNotEdited() {
        ui.run(() -> session.apply("Typing", Map.of("shop.schema", List.of(new TextEdit(0, 0, "oops ")))));
        ui.waitUntil("the page to be read-only", session::isReadOnly);
        Box before = boxOf(ORDERS);

        Point row = at(ORDERS.row("amount"));
        ui.drag(row, shifted(row, 0, 100));
        ui.press("Delete", "d");

        assertThat(boxOf(ORDERS).top()).isEqualTo(before.top() + 100);
        assertThat(textOf(session)).isEqualTo("oops " + SHOP);
    }
}
