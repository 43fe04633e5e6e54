package org.mortise.cli.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class VersionsTest extends InFolder {
    private static final String SCHEMA = "shop.schema";
    private static final String LAYOUT = "mortise layout 1\n\norders at 10 20\n";

    private String first;

    @BeforeEach
    void loadShop() {
        first = folder.withShop().loaded().read(SCHEMA);
    }

    private void saveSecond() {
        folder.edit(SCHEMA, "country text", "land text from 'country'")
                .run("save", "-m", "Land")
                .succeeded();
    }

    @Test
    void listsVersionsOldestFirst() {
        saveSecond();

        List<String> lines = folder.run("versions", "--format", "csv").lines();
        assertThat(lines.getFirst()).isEqualTo("version,name,author,saved");
        assertThat(lines.get(2)).matches("2,Land," + Pattern.quote(System.getProperty("user.name")) + ",\\d{4}-.*Z");
        assertThat(folder.versions()).containsExactly("1 ", "2 Land");
    }

    @Test
    void namesAndFindsVersionsAndDrafts() {
        saveSecond();
        folder.edit(SCHEMA, "amount", "total")
                .run("versions", "draft", "--name", "An idea")
                .succeeded();
        folder.run("versions", "SHOP", "1", "--name", "Größe, first").succeeded();
        folder.run("versions", "2", "--name", "").succeeded();

        assertThat(folder.run("versions", "--search", "FIRST größe").lines())
                .hasSize(3)
                .last()
                .asString()
                .contains("Größe, first");
        assertThat(folder.versions("--search", "2")).containsExactly("2 ");
        assertThat(folder.versions("--drafts", "--search", "idea")).containsExactly("d3 An idea");
        assertThat(folder.run("versions", "9", "--name", "x").refusal()).contains("no version 9", "newest is 2");
        assertThat(folder.run("versions", "shpo").refusal()).contains("did you mean");
        folder.run("versions", "--name", "x").ended(2);
    }

    @Test
    void eachChangeThatIsSeenIsOneDraftRevision() throws IOException {
        folder.edit(SCHEMA, "name text", "name txet").run("check").refusal();
        assertThat(folder.drafts()).containsExactly("d1 promoted", "d2 invalid");
        folder.edit(SCHEMA, "txet", "text required").rows("select name");
        byte[] store = Files.readAllBytes(folder.path().resolve(".mortise/store.db"));

        folder.write("shop.layout", LAYOUT).rows("select name");

        assertThat(folder.drafts()).containsExactly("d1 promoted", "d2 edited", "d3 valid");
        assertThat(folder.path().resolve(".mortise/store.db")).hasBinaryContent(store);
        assertThat(folder.write(SCHEMA, first).drafts()).endsWith("d3 discarded");
    }

    @Test
    void lookingAtAProjectThatWasNeverSavedCreatesNothing(@TempDir Path other) {
        Folder fresh = new Folder(other).withShop();
        List.of("check", "versions", "compare", "discard")
                .forEach(command -> fresh.run(command).succeeded());

        assertThat(other.toFile().list()).containsExactlyInAnyOrder("data", SCHEMA);
    }

    @Test
    void aDiscardedDraftComesBack() {
        String draft = folder.write(SCHEMA, first + "}{ half a thought\r\n").read(SCHEMA);

        assertThat(folder.run("discard").succeeded().out()).contains("Discarded", "version 1");
        assertThat(folder.read(SCHEMA)).isEqualTo(first);
        assertThat(folder.drafts()).endsWith("d2 discarded");
        assertThat(folder.run("discard").succeeded().out()).startsWith("Nothing to discard");

        folder.run("restore", "d2").succeeded();
        assertThat(folder.read(SCHEMA)).isEqualTo(draft);
        assertThat(folder.versions()).hasSize(1);
    }

    @Test
    void discardBringsBackADeletedFileAndDeletesANewOneOnlyByName() throws IOException {
        Files.delete(folder.write("new.schema", "schema new").path().resolve(SCHEMA));

        assertThat(folder.run("discard").succeeded().err()).contains("new.schema has no saved version");
        assertThat(folder.read(SCHEMA)).isEqualTo(first);
        assertThat(folder.run("discard", "new").succeeded().out()).contains("new.schema is deleted");
        assertThat(folder.run("export", "new", "d2").succeeded().out()).isEqualTo("schema new");
    }

    @Test
    void restoringAppendsAVersionAndKeepsTheOverwrittenDraft() {
        saveSecond();
        String draft = folder.edit(SCHEMA, "name text", "name text label").read(SCHEMA);

        Run restore = folder.run("restore", "1").succeeded();

        assertThat(restore.out()).startsWith("Saved shop as version 3.");
        assertThat(restore.err()).contains("overwritten");
        assertThat(folder.read(SCHEMA)).isEqualTo(first);
        assertThat(folder.rows("select max(country)")).containsExactly("SE");
        assertThat(folder.drafts()).contains("d3 overwritten");
        assertThat(folder.run("export", "d3").succeeded().out()).isEqualTo(draft);
        folder.run("restore", "3", "-m", "Again").succeeded();
        assertThat(folder.versions()).containsExactly("1 ", "2 Land", "3 Restored from version 1", "4 Again");
    }

    @Test
    void restoringLeavesOtherDraftsAloneAndRefusesToBreakOtherSchemas() {
        saveSecond();
        folder.write("more.schema", "schema more analysis lands = select shop.customers.land")
                .run("save")
                .succeeded();
        String second = folder.edit("more.schema", "lands", "places").read(SCHEMA);

        assertThat(folder.run("restore", "1").refusal()).contains("name the schema: more, shop");
        assertThat(folder.run("restore", "shop", "1").refusal()).contains("more.schema:1:", "land");
        assertThat(folder.read(SCHEMA)).isEqualTo(second);
        assertThat(folder.run("restore", "shop", "2").succeeded().out()).doesNotContain("Saved more");
        assertThat(folder.read("more.schema")).contains("places");
        assertThat(folder.run("versions", "--format", "csv").lines().getFirst()).endsWith(",saved,schema");
    }

    @Test
    void aRestoreThatWouldDropTheOnlyCopyOfDataAsksFirst() {
        folder.write(SCHEMA, first + "table goals managed { id long key }\n").write("goals.csv", "id\n7\n");
        folder.run("apply").succeeded();
        folder.run("fill", "goals", "goals.csv").succeeded();
        String draft = folder.edit(SCHEMA, "name text", "name text label").read(SCHEMA);

        assertThat(folder.run("restore", "1").refusal()).contains("goals");
        assertThat(folder.read(SCHEMA)).isEqualTo(draft);
        assertThat(folder.rows("select goals.id")).containsExactly("7");
        folder.run("restore", "1", "--yes").succeeded();
        assertThat(folder.versions()).hasSize(3);
    }

    @Test
    void aRemovedSchemaCanBeRestored() throws IOException {
        Files.delete(folder.path().resolve(SCHEMA));
        folder.run("save").succeeded();

        assertThat(folder.versions()).containsExactly("1 ", "2 (removed)");
        assertThat(folder.run("restore", "2").refusal()).contains("removed shop");
        assertThat(folder.run("restore", "1").succeeded().out()).contains("version 3");
        assertThat(folder.loaded().rows("select max(country)")).containsExactly("SE");
    }

    @Test
    void aRenamedSchemaCarriesItsHistoryAndItsLayoutFollowsTheFile() throws IOException {
        folder.write("shop.layout", LAYOUT).edit(SCHEMA, "schema shop", "schema store");
        Files.move(folder.path().resolve(SCHEMA), folder.path().resolve("store.schema"));

        assertThat(folder.run("save").succeeded().out()).contains("store (was shop) as version 2");
        assertThat(folder.read("store.layout")).isEqualTo(LAYOUT);
        assertThat(folder.path().resolve("shop.layout")).doesNotExist();
        assertThat(folder.changes("store", "1", "2")).containsExactly("renamed,schema,store,name,shop,store");

        assertThat(folder.run("restore", "1").succeeded().out()).contains("shop (was store) as version 3");
        assertThat(folder.rows("select sum(shop.orders.amount)")).containsExactly("20.25");
    }

    @Test
    void discardTakesBackARename() {
        folder.edit(SCHEMA, "schema shop", "schema store")
                .run("discard", "store")
                .succeeded();

        assertThat(folder.read(SCHEMA)).isEqualTo(first);
    }

    @Test
    void aPasswordTypedIntoADraftStaysOutOfTheHistory() {
        folder.write(SCHEMA, first + """
                source a jdbc 'jdbc:postgresql://db/erp?user=etl&password=hunter2&ssl=true'
                source b jdbc 'jdbc:mariadb://etl:hunter2@db:3306/erp' password 'hunter2'
                source c jdbc "jdbc:postgresql://db/erp?password=hunter2" password "hunter2"
                source d jdbc jdbc:postgresql://db/erp?password=hunter2 user 'etl' password = a!hunter2
                source password folder 'x'
                source e jdbc 'jdbc:sqlite:e.db' password env 'KEPT'
                table t managed description 'the password ' tags 'kept'
                  { source int, password text, y = password = 'a' }
                """);
        assertThat(folder.run("export", "draft").succeeded().out())
                .contains("source e")
                .doesNotContain("hunter2");
        folder.run("discard").succeeded();

        assertThat(folder.run("export", "d2").succeeded().out())
                .doesNotContain("hunter2")
                .contains("user=etl&password=***&ssl=true", "//etl:***@db:3306", "'the password ' tags 'kept'")
                .contains("password env 'KEPT'", "source password folder", "password text, y = password = 'a'");
    }

    @Test
    void comparesAsChangesTextAndDiagram() {
        saveSecond();
        folder.edit(SCHEMA, "decimal(9,2) measure", "double, paid date").edit(SCHEMA, Folder.CUSTOMERS_JOIN, "");

        assertThat(folder.changes("1"))
                .containsExactly(
                        "renamed,column,shop.customers.land,name,country,land",
                        "changed,column,shop.orders.amount,type,\"decimal(9,2)\",double",
                        "changed,column,shop.orders.amount,measure,yes,no",
                        "added,column,shop.orders.paid,,,date",
                        "removed,join,shop.orders(customer_id) -> customers(id),,,");
        assertThat(folder.changes()).hasSize(4);
        assertThat(folder.run("compare", "1", "2", "--text").lines())
                .filteredOn(line -> line.contains(" | "))
                .singleElement()
                .asString()
                .matches(".*country text } +\\| .*land text from.*");
        folder.run("compare", "-o", folder.path().resolve("c.svg").toString()).succeeded();
        assertThat(folder.read("c.svg")).contains(">changed<", ">paid<", "stroke-dasharray");
    }

    @Test
    void aDraftThatDoesNotParseIsComparedOnlyAsText() {
        folder.edit(SCHEMA, "name text", "name txet");

        assertThat(folder.run("compare").refusal()).contains("shop.schema:3:", "--text");
        assertThat(folder.run("compare", "--text").succeeded().out()).contains("txet");
        assertThat(folder.write(SCHEMA, first + "-- more")
                        .run("compare")
                        .succeeded()
                        .out())
                .contains("models are the same");
    }

    @Test
    void oldVersionsAreLinkedWithTheOtherSchemasOfTheirTime() {
        String more = "schema more analysis lands = select shop.customers.%s as land";
        folder.write("more.schema", more.formatted("country")).run("save").succeeded();
        folder.write("more.schema", more.formatted("name")).run("save").succeeded();
        folder.write("more.schema", "schema more")
                .edit(SCHEMA, ", name text, country text", "")
                .run("save")
                .succeeded();

        assertThat(folder.changes("more", "1", "2"))
                .singleElement()
                .asString()
                .startsWith("changed,analysis,more.lands,query,");
    }

    @Test
    void aSparkTokenIsNotSavedEvenIfNothingUsesItsSource() {
        folder.write(SCHEMA, first + "source c spark 'sc://localhost:15002/;token=hunter2'\n");

        assertThat(folder.run("save").err()).contains("must not hold a token").doesNotContain("hunter2");
    }
}
