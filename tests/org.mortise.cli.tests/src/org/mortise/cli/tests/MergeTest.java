package org.mortise.cli.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** Two working copies of one project. */
@DisabledOnOs(OS.WINDOWS)
class MergeTest extends InFolder {
    private static final String SCHEMA = "shop.schema";

    private Folder other;

    @BeforeEach
    void share() {
        other = folder.withShop().loaded().secondCopy();
        other.run("check").succeeded();
    }

    @Test
    void anObsoleteDraftIsRefusedUntilItIsMerged() {
        other.edit(SCHEMA, "name text", "name text label");
        folder.edit(SCHEMA, " measure", "").run("save").succeeded();

        for (String command : List.of("save", "apply", "plan")) {
            assertThat(other.run(command).refusal()).contains("obsolete", "version 1", "version 2");
        }
        assertThat(other.run("query", "select name").succeeded().err()).contains("obsolete");
        assertThat(other.drafts()).endsWith("d3 obsolete");

        assertThat(other.run("merge").succeeded().out()).contains("onto version 2");
        assertThat(other.drafts()).endsWith("d3 merged", "d4 valid");
        assertThat(other.run("save").succeeded().out()).contains("version 3");
        assertThat(other.read(SCHEMA)).contains("name text label").doesNotContain("measure");
    }

    @Test
    void conflictsAreShownAndChangeNothingUntilEachHasASide() {
        String draft = other.edit(SCHEMA, "name text", "name text label")
                .edit(SCHEMA, " measure", " index")
                .read(SCHEMA);
        folder.edit(SCHEMA, "name text", "name text index")
                .edit(SCHEMA, " measure", "")
                .run("save")
                .succeeded();

        Run refused = other.run("merge", "--mine", "orders").ended(1);
        assertThat(refused.out())
                .contains("Conflict in table customers", "name text label", "name text index")
                .doesNotContain("orders");
        assertThat(refused.err()).contains("1 conflict", "--mine customers");
        assertThat(other.run("merge", "--mine", "order", "--theirs", "*").refusal())
                .contains("no conflict called order");
        assertThat(other.read(SCHEMA)).isEqualTo(draft);

        other.run("merge", "--mine", "ORDERS", "--theirs", "*").succeeded();
        assertThat(other.changes()).containsExactly("changed,column,shop.orders.amount,index,no,yes");
    }

    @Test
    void bothSidesAreTakenWhereTheyChangedDifferentLines() {
        folder.edit(SCHEMA, ", name text,", ",\n  name text,\n ").run("save").succeeded();
        other.run("merge").succeeded();
        other.edit(SCHEMA, "name text", "name text label").edit(SCHEMA, " measure", " index");
        folder.edit(SCHEMA, "country text", "country text index")
                .edit(SCHEMA, " measure", "")
                .run("save")
                .succeeded();

        assertThat(other.run("merge").ended(1).out()).containsOnlyOnce("--both");
        assertThat(other.run("merge", "--both", "*").ended(1).out()).contains("table orders");
        other.run("merge", "--both", "*", "--theirs", "*").succeeded();
        assertThat(other.changes()).containsExactly("changed,column,shop.customers.name,label,no,yes");
    }

    @Test
    void aMergeThatDoesNotFitSaysWhere() {
        other.write(SCHEMA, other.read(SCHEMA) + "alias buyers = customers\n");
        folder.edit(SCHEMA, "table customers", "table clients")
                .edit(SCHEMA, "-> customers", "-> clients")
                .run("save")
                .succeeded();

        assertThat(other.run("merge").ended(1).err()).contains("shop.schema:6:", "customers");
        assertThat(other.drafts()).last().asString().endsWith("invalid");
    }

    @Test
    void filesThatAreMerelyBehindUndoNothing() {
        folder.edit(SCHEMA, " measure", "")
                .write("more.schema", "schema more")
                .run("save")
                .succeeded();

        assertThat(other.run("save").succeeded().out()).startsWith("Nothing to save");
        assertThat(other.run("check").succeeded().err()).contains("still version 1");

        other.run("merge").succeeded();
        assertThat(other.read(SCHEMA)).isEqualTo(folder.read(SCHEMA));
        assertThat(other.read("more.schema")).isEqualTo("schema more");
        assertThat(other.run("merge").succeeded().out()).startsWith("Nothing to merge");
    }

    @Test
    void aCopyThatIsFirstSeenAfterASaveDoesNotUndoIt() {
        Folder late = other.secondCopy();
        folder.edit(SCHEMA, " measure", "").run("save").succeeded();

        assertThat(late.edit(SCHEMA, "name text", "name text label").run("save").refusal())
                .contains("obsolete", "from version 1");
    }

    @Test
    void aDraftFollowsItsSchemaThroughARename() {
        other.edit(SCHEMA, " measure", "");
        folder.edit(SCHEMA, "schema shop", "schema store").run("save").succeeded();

        assertThat(other.run("save").refusal()).contains("obsolete");
        other.run("merge").succeeded();
        assertThat(other.run("save").succeeded().out()).startsWith("Saved store as version 3.");
    }

    @Test
    void aDraftOfARemovedSchemaIsNotSavedByALoad() throws IOException {
        other.edit(SCHEMA, " measure", "");
        Files.delete(folder.write("more.schema", "schema more").path().resolve(SCHEMA));
        folder.run("save").succeeded();

        assertThat(other.run("load").err()).contains("obsolete");
        other.run("merge").succeeded();
        assertThat(other.run("save").succeeded().out()).startsWith("Saved shop as version 3.");
    }

    @Test
    void anObsoleteDraftCanBeDiscardedFromEitherCopy() {
        other.edit(SCHEMA, " measure", "").run("check").succeeded();
        folder.edit(SCHEMA, "name text", "name text label").run("save").succeeded();

        folder.run("discard", "d2").succeeded();
        assertThat(folder.drafts()).contains("d2 discarded");
        assertThat(folder.run("discard", "d2").refusal()).contains("not an open draft");
        other.run("discard").succeeded();
        assertThat(other.read(SCHEMA)).isEqualTo(folder.read(SCHEMA));
    }

    @Test
    void anOldDraftThatIsBroughtBackDoesNotUndoLaterVersions() {
        folder.edit(SCHEMA, " measure", "").run("discard").succeeded();
        folder.edit(SCHEMA, "name text", "name text label").run("save").succeeded();

        assertThat(folder.run("restore", "d2").succeeded().err()).contains("merge shop");
        assertThat(folder.run("save").refusal()).contains("obsolete");
        folder.run("merge").succeeded();
        assertThat(folder.changes()).containsExactly("changed,column,shop.orders.amount,measure,yes,no");
    }

    @Test
    void twoDraftsOfOneBaseRacingToSaveGiveOneVersionAndOneObsoleteDraft() throws InterruptedException {
        for (int round = 2; round <= 5; round++) {
            String text = folder.read(SCHEMA);
            folder.write(SCHEMA, text + "alias one" + round + " = orders\n");
            other.write(SCHEMA, text + "alias two" + round + " = orders\n");
            List<Run> saves;
            try (ExecutorService threads = Executors.newFixedThreadPool(2)) {
                saves =
                        threads
                                .invokeAll(List.<Callable<Run>>of(() -> folder.run("save"), () -> other.run("save")))
                                .stream()
                                .map(Future::resultNow)
                                .toList();
            }

            assertThat(saves).extracting(Run::status).containsExactlyInAnyOrder(0, 1);
            assertThat(folder.versions()).hasSize(round);
            assertThat(folder.drafts())
                    .filteredOn(draft -> draft.endsWith("obsolete"))
                    .hasSize(1);
            List.of(folder, other).forEach(copy -> copy.run("discard").succeeded());
        }
    }
}
