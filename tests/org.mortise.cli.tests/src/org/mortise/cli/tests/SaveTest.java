package org.mortise.cli.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class SaveTest extends InFolder {
    private static final String SCHEMA = "shop.schema";
    private static final String TOTAL = "select sum(amount)";

    @BeforeEach
    void writeShop() {
        folder.withShop();
    }

    @Test
    void loadsAndQueriesUseTheSavedVersionAndSaySo() {
        folder.loaded().edit(SCHEMA, "country text", "land text from 'country'");

        assertThat(folder.run("load").succeeded().err()).contains("draft", "version 1", "mortise save");
        assertThat(folder.run("query", "select land").refusal()).contains("draft");
        assertThat(folder.rows("select max(country)")).containsExactly("SE");

        assertThat(folder.run("save", "-m", "rename").lines()).containsExactly("Saved shop as version 2.");
        assertThat(folder.run("query", "select land").succeeded().err()).isEmpty();
    }

    @Test
    void savingNothingNewSaysSo() {
        assertThat(folder.loaded().run("save").succeeded().out()).startsWith("Nothing to save");
        assertThat(folder.run("describe").succeeded().out()).contains("version 1");
    }

    @Test
    void anInvalidDraftIsNotSavedAndDisturbsNothing() {
        folder.loaded().edit(SCHEMA, "-> customers(id)", "-> customer(id)");

        assertThat(folder.run("check").refusal()).contains("shop.schema:5:29: error: ", "customers");
        assertThat(folder.run("save").refusal()).contains("shop.schema:5:29: error: ");
        folder.write(SCHEMA, "}{ nothing like a schema").loaded();
        assertThat(folder.rows(TOTAL)).containsExactly("20.25");
    }

    @Test
    void anInvalidSchemaIsNotSavedByItsFirstLoad() {
        folder.edit(SCHEMA, "name text", "name txet");

        assertThat(folder.run("load").refusal()).startsWith("shop.schema:3:");
        assertThat(folder.edit(SCHEMA, "txet", "text").run("load").succeeded().err())
                .contains("version 1");
    }

    @Test
    void aBrokenNewSchemaDoesNotKeepAnotherFromLoading() {
        folder.loaded().write("new.schema", "schema new table");

        assertThat(folder.run("load", "shop").succeeded().err()).contains("new.schema is not saved yet");
    }

    @Test
    void aNewJoinAnswersAtOnceWithoutItsSources() throws IOException {
        folder.edit(SCHEMA, Folder.CUSTOMERS_JOIN, "").loaded();
        Files.move(folder.path().resolve("data"), folder.path().resolve("gone"));
        folder.write(SCHEMA, folder.read(SCHEMA) + Folder.CUSTOMERS_JOIN);

        assertThat(folder.run("save").succeeded().out()).contains("Indexed 1 join");
        assertThat(folder.rows(TOTAL + " where country = 'DE'")).containsExactly("10.00");
    }

    @Test
    void namesTheTablesThatNeedALoad() {
        folder.loaded().edit(SCHEMA, "decimal(9,2)", "double");

        assertThat(folder.run("save").succeeded().out()).contains("shop.orders needs a load");
        assertThat(folder.run("describe").succeeded().out()).containsPattern("orders +needs a load");
        assertThat(folder.run("query", TOTAL).refusal()).contains("mortise load shop.orders");
        assertThat(folder.loaded().rows(TOTAL)).containsExactly("20.25");
    }

    @Test
    void theNameOfAFileMeansNothing() throws IOException {
        Files.move(folder.loaded().path().resolve(SCHEMA), folder.path().resolve("other.schema"));

        assertThat(folder.run("query", TOTAL).succeeded().err()).isEmpty();
    }

    @Test
    void aRenamedSchemaKeepsItsData() {
        folder.loaded().edit(SCHEMA, "schema shop", "schema store");

        assertThat(folder.run("save").succeeded().out()).startsWith("Saved store (was shop) as version 2.");
        assertThat(folder.rows("select sum(store.orders.amount)")).containsExactly("20.25");
    }

    @Test
    void loadingARenamedSchemaLeavesNoTwin() {
        folder.loaded().edit(SCHEMA, "schema shop", "schema store");

        assertThat(folder.run("load").succeeded().err()).contains("saved store as version 2");
        assertThat(folder.rows(TOTAL)).containsExactly("20.25");
    }

    @Test
    void addingASchemaRemovesNoOther() throws IOException {
        Files.delete(folder.loaded().path().resolve(SCHEMA));
        Files.move(folder.path().resolve("data"), folder.path().resolve("gone"));
        folder.write("hr/staff.csv", "id,pay\n1,5\n").run("init", "hr").succeeded();
        folder.write("more.schema", "schema more source f folder 'hr' table t from f csv 'staff.csv' { id long }");

        assertThat(folder.run("load", "more").succeeded().err()).contains("saved more", "no file holds schema shop");
        assertThat(folder.rows(TOTAL)).containsExactly("20.25");
    }

    @Test
    void initTakesOverASavedSchemaOnlyForTheSameFolder() throws IOException {
        Files.delete(folder.loaded().path().resolve(SCHEMA));
        folder.write("hr/staff.csv", "id,pay\n1,5\n");

        assertThat(folder.run("init", "hr", "--name", "shop").refusal()).contains("mortise save", "--name");
        assertThat(folder.path().resolve(SCHEMA)).doesNotExist();
        assertThat(folder.rows(TOTAL)).containsExactly("20.25");
        assertThat(folder.run("init", "data", "--name", "shop").succeeded().out())
                .contains("version 2");
    }

    @Test
    void loadingARenamedSchemaThatLacksAColumnKeepsTheOldOne() {
        folder.loaded().edit(SCHEMA, "schema shop", "schema store").edit(SCHEMA, ", country text", "");

        assertThat(folder.run("load").succeeded().err()).contains("saved store", "no file holds schema shop");
        assertThat(folder.rows("select max(country)")).containsExactly("SE");
        assertThat(folder.run("save").succeeded().out()).contains("Removed schema shop");
        assertThat(folder.rows(TOTAL)).containsExactly("20.25");
    }

    @Test
    void aDeletedFileIsADraftUntilItIsSaved() throws IOException {
        String text = folder.loaded().read(SCHEMA);
        Files.delete(folder.path().resolve(SCHEMA));
        assertThat(folder.run("query", TOTAL).succeeded().err()).contains("no file holds schema shop");

        assertThat(folder.run("save").succeeded().out()).contains("Removed schema shop");
        assertThat(folder.run("query", TOTAL).refusal()).contains("there is no project");
        assertThat(folder.write(SCHEMA, text).run("load").succeeded().err()).contains("saved shop as version 3");
    }

    @Test
    void aCopyOfAFileIsRefusedButAnEditorsHiddenFileIsIgnored() {
        folder.loaded().write(".#shop.schema", "anything");
        folder.run("check").succeeded();

        folder.write("copy.schema", folder.read(SCHEMA));
        assertThat(folder.run("save").refusal()).contains("error: ", "shop");
    }

    @Test
    void aFileInAnotherEncodingIsNamed() throws IOException {
        Files.writeString(folder.path().resolve(SCHEMA), "schema läden", StandardCharsets.ISO_8859_1);

        assertThat(folder.run("check").refusal()).contains(SCHEMA, "UTF-8");
    }
}
