package org.mortise.ui.tests.versions;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Table;
import org.junit.jupiter.api.Test;
import org.mortise.dsl.TextEdit;
import org.mortise.service.Call;
import org.mortise.service.Service;
import org.mortise.ui.session.PageId;
import org.mortise.ui.session.SchemaSession;

class DraftModeTest extends VersionsTestBase {
    private void append(SchemaSession session, String text) {
        ui.run(() -> session.apply(
                "Edit",
                Map.of("shop.schema", List.of(new TextEdit(session.document().getLength(), 0, text)))));
    }

    private Path secondCopy() throws IOException {
        Path second = write("second/shop.schema", SECOND).getParent();
        Files.createSymbolicLink(second.resolve(".mortise"), folder.resolve(".mortise"));
        try (Service service = Service.local(second)) {
            service.check(Call.unattended());
        }
        return second;
    }

    @Test
    void anEditMakesADraftThatADiscardKeepsInTheHistory() {
        SchemaSession session = open(PageId.TABLES);
        ui.see("Saved version 2");

        append(session, "alias buyers = nobody\n");
        ui.see("Invalid draft of version 2");
        ui.run(() -> session.document().set(SECOND + "alias buyers = customers\n"));
        ui.see("This is a draft. Loads and queries use version 2");
        ui.click("Discard draft");
        answer("Discard Draft", "Discard");

        seeText(session, SECOND);
        ui.click(ui.see("Saved version 2"));
        ui.choose(ui.find(Combo.class, "Show"), "Drafts");
        seeHistory("Draft d3 Discarded", "Draft d2 Promoted", "Draft d1 Promoted");
        ui.click("Draft d3");
        seeChanges("Added | alias buyers | ");
        ui.click("Restore…");
        answer("Restore Draft", "Restore");
        seeText(session, SECOND + "alias buyers = customers\n");
    }

    @Test
    void anObsoleteDraftIsMergedWithASideForEachConflict() throws IOException {
        Path second = secondCopy();
        write("shop.schema", SECOND.replace("city text", "city text index").replace(" measure", ""));
        SchemaSession session = open(PageId.DIAGRAM);
        save(
                second,
                SECOND.replace("city text", "town text from 'city'")
                                .replace("customer_id long", "customer_id long index")
                        + "alias buyers = customers\n",
                "Theirs");

        ui.see("This draft is obsolete");
        ui.click("Merge");
        Shell dialog = ui.shell("Merge Draft");
        assertThat(ui.rows(ui.find(Table.class, "Incoming changes"))).hasSize(3);
        StyledText theirs = ui.find(StyledText.class, "Their text");
        ui.eventually(() -> assertThat(theirs.getText()).contains("town text"));
        ui.click("Take Theirs");
        assertThat(ui.get(ui.find(dialog, Button.class, "Merge")::isEnabled)).isFalse();
        ui.click("Take Both");
        answer("Merge Draft", "Merge");

        seeText(
                session,
                SECOND.replace("city text", "town text from 'city'")
                                .replace("customer_id long", "customer_id long index")
                                .replace(" measure", "")
                        + "alias buyers = customers\n");
        ui.see("Draft of version 3");
    }

    @Test
    void tellsOfAnotherDraftAndThenOfItsVersion() throws IOException {
        Path second = secondCopy();
        SchemaSession session = open(PageId.TABLES);
        write("second/shop.schema", SHOP);
        try (Service service = Service.local(second)) {
            service.check(Call.unattended());
        }
        ui.see("has a draft in another working copy");

        save(second, SHOP, "Plain");
        ui.see("version 3 has been saved since");
        ui.click("Update");

        seeText(session, SHOP);
        ui.see("Saved version 3");
    }
}
