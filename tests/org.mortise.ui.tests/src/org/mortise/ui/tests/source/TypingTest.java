package org.mortise.ui.tests.source;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.mortise.dsl.Language;
import org.mortise.ui.session.SchemaSession;
import org.mortise.ui.tests.benchmark.BigProject;

class TypingTest extends SourceTestBase {
    private SchemaSession session;

    @BeforeEach
    void openShop() {
        writeShop();
        session = editSource("shop.schema");
    }

    @Test
    void aNewColumnIsIndentedAndColouredByItsPlace() {
        caretTo("city text^");
        ui.type(",\ndate date");
        awaitText("city text,\n  date date\n}");
        ui.eventually(() -> {
            assertThat(colourAt("date ^date")).isNotNull().isEqualTo(colourAt("city ^text"));
            assertThat(colourAt("^date date")).isNull();
            assertThat(colourAt("^table orders")).isNotIn(null, colourAt("city ^text"));
        });
    }

    @Test
    void aWholeTableCanBeTypedWithoutTheListGettingInTheWay() {
        ui.press("ctrl+End");
        ui.type("table t from files csv 't.csv' {\nid long key,\nat time\n}\njoin t(id) -> orders(id)\n");
        assertThat(textOf(session))
                .isEqualTo(SHOP + "table t from files csv 't.csv' {\n  id long key,\n  at time\n}\n"
                        + "join t(id) -> orders(id)\n");
    }

    @Test
    void proposalsFitTheCaretAfterFastTyping() {
        ui.press("ctrl+End");
        ui.xdotool("type", "--delay", "0", "join orders(id) -> customers(");
        awaitProposals("id  long key", "name  text", "city  text");
        ui.xdotool("type", "--delay", "0", "name, c");
        awaitProposals("city  text");
        ui.press("Return");
        awaitText("join orders(id) -> customers(name, city");
    }

    @Test
    void proposalsComeOnRequestAndLeaveTheCaretInTheQuotes() {
        caretTo("city text^");
        ui.type(" ");
        ui.press("ctrl+space");
        awaitProposals("key", "required", "measure", "label", "index", "encrypted", "description", "tags", "from");
        ui.type("f");
        awaitProposals("from");
        ui.press("Return");
        ui.type("Town");
        awaitText("city text from 'Town'\n");
    }

    @Test
    void aSlipIsUnderlinedExplainedAndFixed() {
        caretTo("customers(id^)");
        ui.type("d");
        ui.eventually(() -> assertThat(underlined()).containsExactly("idd"));
        pointAt("i^dd");
        ui.see("table customers has no column idd; did you mean id?");
        ui.press("ctrl+Home", "ctrl+period");
        ui.eventually(() -> assertThat(text.getSelectionText()).isEqualTo("idd"));
        ui.press("ctrl+1");
        awaitProposals("Change to id");
        ui.press("Return");
        ui.eventually(() -> assertThat(underlined()).isEmpty());
        assertThat(textOf(session)).isEqualTo(SHOP);
    }

    @Test
    void formattingIsOneUndoStep() {
        String untidy = SHOP.replaceAll(" +", " ");
        ui.run(() -> session.document().set(untidy));
        ui.press("ctrl+shift+f");
        awaitText(SHOP);
        ui.press("ctrl+z");
        awaitText(untidy);
    }

    @Test
    void aLongTextIsFormattedAndColouredToItsEndWithTheCaretInPlace() {
        String untidy = BigProject.text(40);
        ui.run(() -> session.document().set(untidy));
        caretTo("table ^tickets_39");
        ui.press("ctrl+shift+f");
        awaitText(Language.format(untidy));
        ui.eventually(() -> {
            assertThat(text.getCaretOffset()).isEqualTo(offsetOf("table ^tickets_39"));
            assertThat(colourAt("table ^tickets_39")).isNotNull();
        });
    }

    @Test
    void aSquiggleThatWentOutOfSightIsGoneOnComingBack() {
        String right = BigProject.text(40);
        ui.run(() -> session.document().set(right.replaceFirst("id long", "id xlong")));
        ui.eventually(() -> assertThat(underlined()).containsExactly("xlong"));
        ui.run(() -> {
            text.replaceTextRange(offsetOf("^xlong"), 1, "");
            text.setSelection(text.getCharCount());
        });
        assertThat(textOf(session)).isEqualTo(right);
        ui.press("ctrl+Home");
        ui.eventually(() -> assertThat(underlined()).isEmpty());
    }

    @Test
    void linesAreCommentedOutAndIn() {
        ui.run(() -> text.setSelection(offsetOf("^name text"), offsetOf("city^ text")));
        ui.press("ctrl+slash");
        awaitText("  -- name text,\n  -- city text\n}");
        ui.contextMenu(ui.get(() -> text.toDisplay(text.getLocationAtOffset(offsetOf("ci^ty")))), "Toggle Comment");
        awaitText(SHOP);
    }

    @Test
    void tablesFoldAndStayFoldedWhileTheTextChanges() {
        ui.contextMenu(ui.at(text), "Collapse All");
        awaitText("'customers.csv' {\n\ntable orders");
        caretTo("schema shop^");
        ui.type("s");
        assertThat(textOf(session)).isEqualTo(SHOP.replace("shop", "shops"));
        awaitText("'customers.csv' {\n\ntable orders");
        ui.contextMenu(ui.at(text), "Expand All");
        awaitText("city text");
    }
}
