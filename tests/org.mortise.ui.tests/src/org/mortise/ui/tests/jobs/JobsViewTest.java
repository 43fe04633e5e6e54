package org.mortise.ui.tests.jobs;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.eclipse.jface.text.ITextSelection;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.IEditorPart;
import org.junit.jupiter.api.Test;
import org.mortise.model.Cancellation;
import org.mortise.service.Call;
import org.mortise.service.Caller;
import org.mortise.service.Monitor;
import org.mortise.service.Service;
import org.mortise.ui.jobs.JobsView;
import org.mortise.ui.session.DesignerProject;
import org.mortise.ui.session.Editors;
import org.mortise.ui.session.ElementId;
import org.mortise.ui.session.SchemaSession;
import org.mortise.ui.tests.driver.DesignerTestBase;
import org.mortise.ui.tests.driver.Widgets;

class JobsViewTest extends DesignerTestBase {
    private static final String HISTORY = "Job history";
    private static final String STOP = "Stop the selected job, or else the one that runs; the data stays as it was";
    private static final String TABLES = "Tables of the job";

    private DesignerProject openJobs() {
        DesignerProject project = openProject();
        showView(JobsView.ID, JobsView.class);
        return project;
    }

    /** Compares the first cells of each row. */
    private void seeRows(Table table, String... rows) {
        ui.eventually(() -> {
            assertThat(table.getItemCount()).isEqualTo(rows.length);
            for (int row = 0; row < rows.length; row++) {
                assertThat(String.join("|", Widgets.cellsOf(table.getItem(row))))
                        .startsWith(rows[row]);
            }
        });
    }

    private void seeRows(String list, String... rows) {
        seeRows(ui.find(Table.class, list), rows);
    }

    private void loadFromView(String words) {
        ui.click("Load everything, a schema or one table");
        ui.shell("What to Load");
        ui.fill(ui.find(Text.class, "Find a schema or table"), words);
        ui.press("Return");
    }

    private void loadElsewhere(Monitor monitor) {
        try (Service service = Service.local(folder)) {
            service.load(new Call(Caller.local(), monitor, Cancellation.NEVER), Service.EVERYTHING);
        }
    }

    @Test
    void savesAndLoadsASchemaAndThenOneTable() {
        writeShop();
        DesignerProject project = openJobs();
        ui.see("Nothing has been loaded yet");
        ui.click("Make the edited schemas the saved version, which loads and queries use");
        ui.waitUntil(
                "the save",
                () -> !project.hasUnsavedChanges()
                        && project.operations().running().isEmpty());
        loadFromView("shop");
        seeRows(HISTORY, "1  Load shop|Success");
        seeRows(TABLES, "customers|Loaded|3|0", "orders|Loaded|5|0");
        loadFromView("ord");
        seeRows(HISTORY, "2  Load shop.orders|Success", "1  Load shop|");
        seeRows(TABLES, "orders|Loaded|5");
        ui.run(() -> JobsView.open(1));
        seeRows(TABLES, "customers|", "orders|");
    }

    @Test
    void showsEachTableWhileALoadRunsAndStopsIt() {
        writeShop();
        load();
        write("data/orders.csv", "id,customer_id,amount\n");
        DesignerProject project = openJobs();
        Table history = ui.find(Table.class, HISTORY);
        Table tables = ui.find(Table.class, TABLES);
        ui.run(project.operations()::loadEverything);
        // The question whether to empty a table holds the load halfway.
        ui.find(Button.class, "Keep the Data");
        seeRows(history, "2  Load everything|Load", "1  Load everything");
        seeRows(tables, "customers|Ready|3", "orders|Load");
        ui.run(project.operations()::stopAll);
        ui.click("Keep the Data");
        seeRows(history, "2  Load everything|Interrupted", "1  Load everything");
        ui.see("It published nothing");
    }

    @Test
    void followsALoadByAnotherProgramAndStopsBothItAndOneInTheQueue() {
        writeShop();
        load();
        DesignerProject project = openJobs();
        CompletableFuture<Void> gate = new CompletableFuture<>();
        CompletableFuture<Void> other = CompletableFuture.runAsync(
                () -> loadElsewhere(new Monitor() {
                    @Override
                    public void progress(Monitor.Step step) {
                        if (step.activity() == Monitor.Activity.READING) {
                            gate.join();
                        }
                    }
                }),
                work -> Thread.ofPlatform().start(work));
        try {
            seeRows(HISTORY, "2  Load everything|Extraction", "1  Load everything|Success");
            loadFromView("every");
            seeRows(HISTORY, "3  Load everything|In Queue", "2  Load everything|Extraction", "1  ");
            ui.see("waits for job 2");
            ui.click("Timeline");
            seeRows("Timeline of the job", "The job|job 2, ");
            ui.click("Figures");
            ui.click(STOP);
            seeRows(HISTORY, "3  Load everything|Interrupted", "2  Load everything|Extraction", "1  ");
            ui.waitUntil(
                    "the end of its own load",
                    () -> project.operations().running().isEmpty());
            ui.click(STOP);
            seeRows(HISTORY, "3  ", "2  Load everything|Stopping", "1  ");
        } finally {
            gate.complete(null);
            other.exceptionally(_ -> null).join();
        }
        assertThat(other).isCompletedExceptionally();
        seeRows(HISTORY, "3  ", "2  Load everything|Interrupted", "1  ");
    }

    @Test
    void theFiguresAddUpAndLeadToTheRejectedRows() {
        write("shop.schema", """
                schema shop source files folder 'data'
                table orders from files csv 'orders.csv' reject up to 5 { id int key, n int }
                """);
        write("data/orders.csv", "id,n\n1,1\n1,1\n2,lots\n3,3\n3,4\n4,4\n");
        loadElsewhere(Monitor.SILENT);
        openJobs();
        seeRows(TABLES, "orders|Loaded|6|2|1|3|");
        ui.click("Rejects of orders");
        ui.find(Table.class, "Rejected rows");
        ui.click("Close");
    }

    @Test
    void aBadValueLinksToItsLineAndItsColumn() {
        writeShop();
        write("data/orders.csv", "id,customer_id,amount\n11,1,10.25\n12,1,lots\n");
        loadElsewhere(Monitor.SILENT);
        openJobs();
        SchemaSession session = session();
        seeRows(TABLES, "orders|Failed", "customers|Loaded|3");
        ui.click("Show column");
        ui.eventually(() ->
                assertThat(session.selection()).containsExactly(new ElementId.OfColumn("shop", "orders", "amount")));
        ui.click("Open line 3");
        ui.eventually(() -> {
            IEditorPart editor = Editors.page().getActiveEditor();
            assertThat(editor.getTitle()).isEqualTo("orders.csv");
            assertThat(((ITextSelection) editor.getSite().getSelectionProvider().getSelection()).getText())
                    .isEqualTo("12,1,lots");
        });
    }

    @Test
    void aFileThatAnEditorWouldDamageIsShownAsAnExcerpt() throws IOException {
        writeShop();
        Files.writeString(
                folder.resolve("data/customers.csv"),
                "id,name,city\n1,Ada,Oslo\n2,Ken,Zürich\n",
                StandardCharsets.ISO_8859_1);
        loadElsewhere(Monitor.SILENT);
        openJobs();
        ui.click("Open line 3");
        ui.shell("customers.csv:3");
        ui.see("2  1,Ada,Oslo\n3  2,Ken,Z");
    }

    @Test
    void anAmbiguousJoinAndAMissingFileLinkToTheSchema() {
        writeShop();
        write(
                "shop.schema",
                SHOP + "join customers(city) -> customers(name) as namesake\n"
                        + "table lost from files csv 'lost.csv' { id int }\n");
        write("data/customers.csv", "id,name,city\n1,Ada,Oslo\n2,Oslo,Oslo\n3,Oslo,Bern\n");
        loadElsewhere(Monitor.SILENT);
        openJobs();
        SchemaSession session = session();
        ui.see("lost: no file is named 'lost.csv'");
        ui.click("Show table");
        ui.eventually(() -> assertThat(session.selection()).containsExactly(new ElementId.OfTable("shop", "lost")));
        ui.click("Show join");
        ui.eventually(() -> assertThat(session.selection())
                .containsExactly(new ElementId.OfJoin(
                        "shop", "customers(city) -> customers(name)", "shop", Optional.of("namesake"))));
    }
}
