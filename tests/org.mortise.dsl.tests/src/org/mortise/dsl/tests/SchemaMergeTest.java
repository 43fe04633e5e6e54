package org.mortise.dsl.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.mortise.dsl.Language;
import org.mortise.dsl.ParsedModel;
import org.mortise.dsl.SchemaText;
import org.mortise.dsl.edit.SchemaMerge;
import org.mortise.dsl.edit.SchemaMerge.Conflict;
import org.mortise.dsl.edit.SchemaMerge.Side;
import org.mortise.model.schema.Schema;

class SchemaMergeTest {
    private static final String BASE = """
            -- The shop
            schema shop
            source f folder '.' -- here

            -- Who buys
            table a from f csv 'a' { id long key }
            table b from f csv 'b' { id long key, a long }
            join b(a) -> a(id)
            load order (a), (b)
            -- The end
            """;

    private static Schema parse(String text) {
        ParsedModel model = Language.parseSaved(List.of(new SchemaText("shop.schema", text)));
        assertThat(model.hasSyntaxErrors()).as(text).isFalse();
        return model.schemas().getFirst();
    }

    private static SchemaMerge merge(String base, String mine, String theirs) {
        return new SchemaMerge(Optional.of(parse(base)), parse(mine), parse(theirs));
    }

    @Test
    void anyTwoChangesToDifferentDeclarationsGiveTheTextWithBoth() {
        List<UnaryOperator<String>> edits = List.of(
                text -> text.replace("schema shop", "schema store description 'x'"),
                text -> text.replace("-- here", "-- there"),
                text -> text.replace("Who buys", "Buyers").replace("'a' { id long key", "'a' { id long key, n text"),
                text -> text.replace("a long }", "a int }\n-- New\nalias c = a"),
                text -> text.replace("join b(a) -> a(id)\n", ""),
                text -> text.replace("(a), (b)", "(a, b)"),
                text -> text.replace("The end", "Done"));
        for (UnaryOperator<String> mine : edits) {
            for (UnaryOperator<String> theirs : edits) {
                SchemaMerge merge = merge(BASE, mine.apply(BASE), theirs.apply(BASE));

                assertThat(merge.conflicts()).isEmpty();
                assertThat(merge.text(List.of())).isEqualTo(mine.apply(mine == theirs ? BASE : theirs.apply(BASE)));
            }
        }
    }

    @Test
    void aRenameAndAnEditOfOneTableAreOneConflict() {
        String mine =
                BASE.replace("table b", "table c").replace("join b", "join c").replace("(b)", "(c)");
        SchemaMerge merge = merge(BASE, mine, BASE.replace("a long }", "a int }"));

        assertThat(merge.conflicts()).extracting(Conflict::kind, Conflict::name).containsExactly(tuple("table", "c"));
        assertThat(merge.text(List.of(Side.MINE))).isEqualTo(mine);
    }

    @Test
    void aRemovalConflictsWithAnEdit() {
        String edited = BASE.replace("-> a(id)", "-> a(id) preferred");
        String removed = BASE.replace("join b(a) -> a(id)\n", "");

        assertThat(merge(BASE, removed, edited).conflicts())
                .containsExactly(new Conflict(
                        "join",
                        "b(a) -> a(id)",
                        "join b(a) -> a(id)",
                        "",
                        "join b(a) -> a(id) preferred",
                        Optional.empty()));
        assertThat(merge(BASE, removed, edited).text(List.of(Side.THEIRS))).isEqualTo(edited);
        assertThat(merge(BASE, edited, removed).text(List.of(Side.MINE))).isEqualTo(edited);
        assertThat(merge(BASE, edited, removed).text(List.of(Side.THEIRS))).isEqualTo(removed);
    }

    @Test
    void changesToDifferentColumnsOfOneTableCanBothBeTaken() {
        String base = "schema s\r\n\r\ntable t managed {\r\n  a int,\r\n  b int,\r\n  c int\r\n}\r\n";
        String mine = base.replace("a int", "a long").replace("c int", "c int,\r\n  m date");
        String theirs = base.replace("b int", "b text").replace("c int", "c int,\r\n  t time");

        assertThat(merge(base, mine, theirs).text(List.of(Side.BOTH)))
                .isEqualTo(mine.replace("b int", "b text").replace("m date", "t time,\r\n  m date"));
        assertThat(merge(base, mine, base.replace("a int", "a text"))
                        .conflicts()
                        .getFirst()
                        .both())
                .isEmpty();
        assertThat(merge(base, mine, base.replace("  a int,\r\n", ""))
                        .conflicts()
                        .getFirst()
                        .both())
                .isEmpty();
    }

    @Test
    void twoNewObjectsOfOneNameConflictWhateverTheirKinds() {
        SchemaMerge merge = merge("schema s", "schema s table x managed { i int }", "schema s\nalias X = y");

        assertThat(merge.conflicts()).extracting(Conflict::name).containsExactly("x");
    }

    @Test
    void noCommentSwallowsADeclarationFromAnotherLine() {
        String merged =
                merge("schema s", "schema s alias x = y", "schema s -- note").text(List.of());

        assertThat(parse(merged).getObjects()).hasSize(1);
    }

    @Test
    void otherLineEndsAreNoChange() {
        String mine = "\uFEFF" + BASE.replace("\n", "\r\n");
        SchemaMerge merge = merge(BASE, mine, BASE.replace("Who buys", "Buyers").replace("The shop", "A shop"));

        assertThat(merge.conflicts()).isEmpty();
        assertThat(merge.text(List.of())).contains("Buyers", "A shop");
    }

    @Test
    void twoSchemasWithNoBaseAreJoined() {
        SchemaMerge merge =
                new SchemaMerge(Optional.empty(), parse("schema s\nalias a = x\n"), parse("schema s\nalias b = x\n"));

        assertThat(merge.text(List.of())).isEqualTo("schema s\nalias b = x\nalias a = x\n");
    }
}
