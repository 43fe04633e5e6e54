package org.mortise.ui.tests.versions;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Table;
import org.junit.jupiter.api.BeforeEach;
import org.mortise.model.Cancellation;
import org.mortise.service.Call;
import org.mortise.service.Caller;
import org.mortise.service.Monitor;
import org.mortise.service.Service;
import org.mortise.ui.session.SchemaSession;
import org.mortise.ui.tests.driver.DesignerTestBase;
import org.mortise.ui.tests.driver.Widgets;

/** A loaded shop whose second version has a label. */
abstract class VersionsTestBase extends DesignerTestBase {
    static final String SECOND = SHOP.replace("name text", "name text label");

    @BeforeEach
    void saveTwoVersions() {
        writeShop();
        load();
        save(folder, SECOND, "Labels");
    }

    static void save(Path copy, String text, String name) {
        try (Service service = Service.local(copy)) {
            Files.writeString(copy.resolve("shop.schema"), text);
            service.save(new Call(new Caller("etl"), Monitor.SILENT, Cancellation.NEVER), Optional.of(name));
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    void openHistory() {
        ui.menu("Schema", "Version History");
        ui.find(Table.class, "History");
    }

    /** Waits for the history to show these entries, each as its title and state. */
    void seeHistory(String... entries) {
        Table history = ui.find(Table.class, "History");
        ui.eventually(() -> assertThat(Stream.of(history.getItems()).map(Widgets::cellsOf))
                .extracting(row -> (row.get(0) + " " + row.get(1)).strip())
                .containsExactly(entries));
    }

    void seeChanges(String... changes) {
        Table list = ui.find(Table.class, "Model changes");
        ui.eventually(() -> assertThat(Stream.of(list.getItems()).map(Widgets::cellsOf))
                .extracting(row -> String.join(" | ", row))
                .containsExactly(changes));
    }

    void answer(String title, String button) {
        ui.click(ui.find(ui.shell(title), Button.class, button));
    }

    void seeText(SchemaSession session, String text) {
        ui.eventually(() -> assertThat(session.document().get()).isEqualTo(text));
    }
}
