package org.mortise.ui.tests.diagram;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.mortise.diagram.graph.Link;
import org.mortise.diagram.graph.Part.CardId;
import org.mortise.diagram.paint.Emphasis;
import org.mortise.diagram.scene.RoutedLink;

class JoiningTest extends DiagramTestBase {
    private static final String UNJOINED = SHOP.replace(JOIN_TEXT, "");

    @BeforeEach
    void writeUnjoinedShop() {
        writeShop();
        write("shop.schema", UNJOINED);
    }

    @Test
    void aDragFromTheKeyMakesTheJoinThatLeadsToIt() {
        load();
        openDiagram();

        ui.drag(
                at(CUSTOMERS.row("id")),
                at(ORDERS.row("customer_id")),
                () -> ui.eventually(() -> {
                    Emphasis emphasis = canvas.emphasis();
                    assertThat(emphasis.isLit(ORDERS.row("id"))).isTrue();
                    assertThat(emphasis.isLit(CUSTOMERS.row("name"))).isFalse();
                    assertThat(canvas.calloutText())
                            .containsExactly("orders.customer_id → customers.id", "4 of 5 rows would match (80%)");
                }));

        expectText(SHOP);
        ui.press("ctrl+z");
        expectText(UNJOINED);
        ui.menu("Edit", "Redo Add Join");
        expectText(SHOP);
    }

    @Test
    void aDropOnAColumnOfAnotherTypeChangesNothing() {
        openDiagram();
        ui.drag(
                at(ORDERS.row("customer_id")),
                at(CUSTOMERS.row("name")),
                () -> ui.eventually(() ->
                        assertThat(canvas.calloutText()).containsExactly("A join cannot compare long with text")));

        ui.eventually(() -> assertThat(canvas.calloutText()).isEmpty());
        assertThat(textOf(session)).isEqualTo(UNJOINED);
    }

    @Test
    void theDiagramScrollsAtItsEdgeToReachAFarTable() {
        write("shop.layout", "mortise layout 1\norders at 0 0\ncustomers at 1200 0\n");
        openDiagram();
        ui.press("ctrl+f");
        ui.type("customer_id");
        ui.press("Escape");
        assertThat(viewport().visible().overlaps(boxOf(CUSTOMERS))).isFalse();

        ui.drag(at(ORDERS.row("customer_id")), ui.at(canvas, (int) viewport().width() - 6, 100), () -> {
            ui.waitUntil(
                    "the table to come into view",
                    () -> canvas.viewport().visible().right() > 1500);
            ui.moveTo(ui.at(canvas, 300, 100));
            ui.press("f");
            ui.moveTo(at(CUSTOMERS));
        });
        expectText(SHOP);
    }

    @Test
    void aJoinIsMadeWithTheKeysAlone() {
        write("shop.layout", "mortise layout 1\norders at 0 0\ncustomers at 400 0\n");
        openDiagram();
        ui.press("Left", "Left", "Down", "Down", "j", "Right", "Down");
        ui.eventually(() -> assertThat(canvas.calloutText()).startsWith("orders.customer_id → customers.id"));
        ui.press("Return");
        expectText(SHOP);
    }

    @Test
    void aSuggestedJoinIsAcceptedWithOneClickAndMarkedOnceLoaded() {
        openDiagram();
        ui.waitUntil(
                "a suggestion",
                () -> canvas.scene()
                        .link(JOIN)
                        .filter(link -> link.link().isSuggested())
                        .isPresent());

        ui.click(onScreen(() -> canvas.scene()
                .link(JOIN)
                .flatMap(RoutedLink::badge)
                .orElseThrow()
                .box()));
        expectText(SHOP);

        ui.run(editor()::saveFile);
        load();
        ui.run(session.project()::refresh);
        ui.eventually(() -> assertThat(canvas.scene().links())
                .extracting(RoutedLink::link)
                .containsExactly(new Link(JOIN, Link.Style.WARNING, false, "1 unmatched", "! 1")));
    }

    private void expectText(String text) {
        ui.eventually(() -> assertThat(session.document().get()).isEqualToIgnoringNewLines(text));
        rest();
    }

    @Test
    void anAliasIsMadeOnTheDiagramAndJoinedByItsOwnRows() {
        openDiagram();
        ui.contextMenu(at(CUSTOMERS), "New Alias");
        typeInPlace("payers");
        String aliased = UNJOINED.stripTrailing() + "\n\nalias payers = customers\n";
        ui.eventually(() -> assertThat(session.document().get()).startsWith(aliased));
        rest();
        ui.press("f");

        ui.drag(at(ORDERS.row("customer_id")), at(CardId.of("payers").row("id")));
        ui.eventually(() -> assertThat(session.document().get()).contains("join orders(customer_id) -> payers(id)"));

        ui.click(at(CardId.of("payers").row("name")));
        ui.press("Delete");
        assertThat(textOf(session)).contains("name text");
    }
}
