package org.mortise.cli.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.mortise.testing.TestDatabase;
import org.mortise.testing.TestDatabase.Product;
import org.mortise.testing.files.OneRow;
import org.mortise.testing.files.SampleFormat;

class DriftTest extends InFolder {
    private static final String FILE = "data/t.csv";

    private void init(String source) {
        folder.run("init", source, "--name", "s").succeeded();
        folder.loaded().run("check", "--data").succeeded();
    }

    private void initWith(String rows) {
        folder.write(FILE, rows);
        init(data());
    }

    private String data() {
        return folder.path().resolve("data").toString();
    }

    private String schema() {
        return folder.read("s.schema").replaceAll("\\s+", " ");
    }

    private String differences() {
        String before = schema();
        String found = folder.run("check", "--data").ended(1).out();
        assertThat(schema()).isEqualTo(before);
        return found;
    }

    private void follow() {
        folder.run("redetect").succeeded();
        folder.run("apply").succeeded();
        folder.loaded().run("check", "--data").succeeded();
    }

    @Test
    void followsTheSourceAndKeepsEdits() {
        initWith("id,qty,price,old,unwanted\n1,2,1.50,a,x\n");
        folder.write(
                "s.schema",
                folder.read("s.schema")
                        .replaceFirst("qty +\\w+", "-- counted\n pieces long from 'qty' description 'Sold'")
                        .replaceFirst("price +\\S+", "price decimal(7,3)")
                        .replaceFirst("unwanted +text", "twice = id * 2"));
        assertThat(differences()).contains("the loaded data does not fit").doesNotContain("new column unwanted");

        folder.write(FILE, "Export\n\nprice;unwanted;id;day;qty\n1,25;x;1;31.01.2026;many\n2,5;y;2;01.02.2026;3\n");
        assertThat(differences())
                .contains(
                        "delimiter ';'", "no longer has the column old", "new column day (date)", "pieces is now text");
        follow();
        assertThat(schema())
                .contains(
                        "-- counted pieces text from 'qty' description 'Sold'", "price decimal(7,3)", "twice = id * 2")
                .doesNotContain("unwanted");
        assertThat(folder.rows("select id, pieces, price, day order by id"))
                .containsExactly("1,many,1.250,2026-01-31", "2,3,2.500,2026-02-01");
    }

    @Test
    void leavesToTheUserWhatItCannotMend() {
        initWith("id,qty,price\n1,2,3\n");
        folder.write(
                "s.schema", folder.read("s.schema").replaceFirst("qty +\\w+", "twice = price * 2, qty decimal(3,1)"));
        folder.write(FILE, "id,qty,extra\n1,many,b\n");
        assertThat(folder.run("redetect").ended(1).out())
                .contains("column qty: 'many'", "the column price, but", "twice");
        assertThat(schema()).contains("qty decimal(3,1)", "price ", "extra text");

        String before = schema();
        folder.write(FILE, "a,b\n1,2\n");
        assertThat(folder.run("redetect").ended(1).out()).contains("has no column 'id'");
        assertThat(schema()).isEqualTo(before);
    }

    @Test
    void badRowsWithinTheLimitAreNoDriftAndAreListed() {
        folder.withShop()
                .edit("shop.schema", "'orders.csv'", "'orders.csv' reject up to 1")
                .edit("data/orders.csv", "7.25", "lots");
        assertThat(folder.run("load").succeeded().out()).contains("rejected", "Set aside 1 bad row");
        assertThat(folder.run("rejects", "--format", "csv").lines())
                .hasSize(2)
                .last()
                .asString()
                .startsWith("shop.orders,orders.csv,5,amount,\"12,2,lots\",");
        assertThat(folder.run("redetect").lines()).containsExactly("No table differs from its source.");
    }

    @Test
    void sqlObjectsFollowTheirTables() {
        initWith("id,a\n1,x\n");
        folder.write(
                "s.schema", folder.read("s.schema") + "sql table q { id long, a text } = $$ select * from s.t $$\n");
        folder.write(FILE, "id,a,b\n1,x,y\n");
        follow();
        assertThat(folder.rows("select q.b")).containsExactly("y");
    }

    @ParameterizedTest
    @EnumSource(SampleFormat.class)
    void aSourceThatHasNotChangedShowsNoDrift(SampleFormat format) throws IOException {
        format.write(folder.path().resolve("data"), 50);
        init(data());
        assertThat(folder.run("redetect").lines()).containsExactly("No table differs from its source.");
    }

    /** The same steps for each kind of source: columns swap, one is retyped, and one goes as another comes. */
    private void driftsSafely(Runnable swap, Runnable retype, Runnable replace) {
        swap.run();
        folder.run("load");
        assertThat(folder.rows("select distinct a, b")).containsExactly("10,20");
        retype.run();
        folder.run("load").ended(1);
        assertThat(folder.rows("select distinct a, b")).containsExactly("10,20");
        assertThat(differences()).contains("the column b is now");
        follow();
        assertThat(folder.rows("select distinct a, b"))
                .singleElement()
                .asString()
                .startsWith("10,2.5");
        replace.run();
        assertThat(folder.run("load").ended(1).err()).contains("'b'");
        assertThat(differences()).contains("no longer has the column b", "new column c");
        follow();
        assertThat(folder.rows("select distinct a, c")).containsExactly("10,30");
    }

    @ParameterizedTest
    @EnumSource(
            value = SampleFormat.class,
            names = {"CSV", "FIXED", "JSON_LINES", "XLSX", "PARQUET", "AVRO"})
    void noLoadShiftsDropsOrRetypesAColumnOfAFile(SampleFormat format) {
        OneRow file = new OneRow(format, folder.path().resolve("data"));
        file.write("id=1", "a=10", "b=20");
        init(data());
        driftsSafely(
                () -> file.write("id=1", "b=20", "a=10"),
                () -> file.write("id=1", "a=10", "b=2.5"),
                () -> file.write("id=1", "a=10", "c=30"));
    }

    @ParameterizedTest
    @EnumSource(Product.class)
    void noLoadShiftsDropsOrRetypesAColumnOfADatabase(Product product) {
        try (TestDatabase database = TestDatabase.of(product)) {
            database.execute("create table t (id int primary key, a int, b int)", "insert into t values (1, 10, 20)");
            init(database.urlWithUser());
            driftsSafely(
                    () -> recreate(database, "b int, a int", "20, 10"),
                    () -> recreate(database, "a int, b decimal(5,1)", "10, 2.5"),
                    () -> recreate(database, "a int, c int", "10, 30"));
        }
    }

    private static void recreate(TestDatabase database, String columns, String values) {
        database.execute(
                "drop table t",
                "create table t (id int primary key, " + columns + ")",
                "insert into t values (1, " + values + ")");
    }

    @Test
    void aTableOfSeveralFilesFollowsWhatTheyAllHave() {
        folder.write("data/a.csv", "id,x,old\n1,1,a\n").write("data/b.csv", "old,id,x\nb,2,2\n");
        folder.write("s.schema", """
        schema s source f folder 'data'
        table t from f csv 'a.csv' from f csv 'b.csv' { id long, x long, old text }
        table p from f csv '*.csv' { id long, x long, old text }
        """);
        folder.loaded().write("data/b.csv", "id,x,old,late\n2,2.5,b,z\n");
        folder.run("redetect");
        assertThat(schema()).doesNotContain("late", "x long");
        folder.run("apply").succeeded();
        assertThat(folder.rows("select sum(t.x)")).containsExactly("3.5");
        folder.write("data/a.csv", "late,id,x,old\ny,1,1,a\n");
        follow();
        assertThat(folder.rows("select p.late order by late")).containsExactly("y", "z");
    }

    @Test
    void aRetypedKeyTakesItsJoinsAlong() {
        folder.withShop().loaded().edit("data/customers.csv", "3,Ash", "C3,Ash");
        follow();
        assertThat(folder.read("shop.schema")).contains("id text key", "customer_id text", Folder.CUSTOMERS_JOIN);
    }
}
