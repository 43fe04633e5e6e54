package org.mortise.dsl.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.mortise.dsl.tests.Texts.HEADER;
import static org.mortise.dsl.tests.Texts.schema;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.mortise.dsl.Language;
import org.mortise.dsl.ParsedModel;
import org.mortise.dsl.ParsedQueries;
import org.mortise.dsl.SchemaText;
import org.mortise.dsl.parser.antlr.internal.InternalMortiseParser;
import org.mortise.model.DataType;
import org.mortise.model.schema.Column;
import org.mortise.model.schema.ColumnReference;
import org.mortise.model.schema.FileExtraction;
import org.mortise.model.schema.Join;
import org.mortise.model.schema.OptionKind;
import org.mortise.model.schema.ReadOption;
import org.mortise.model.schema.ResultItem;
import org.mortise.model.schema.Schema;
import org.mortise.model.schema.Table;
import org.mortise.model.schema.TypeKind;

class SchemaSyntaxTest {
    @Test
    void readsEveryClauseOfATable() {
        Schema schema = schema("""
                schema shop description 'it''s C:\\new'
                source files folder 'data'
                table rates from files csv 'rates/*.csv' (delimiter ';', skip 2, no header, null 'NA', null '-')
                  keep last by day description 'Rates'
                {
                  currency text from 'Code' key,
                  day date (date 'dd.MM.yyyy') required,
                  rate decimal(12,6) description 'To euro' measure,
                }
                """);
        var table = (Table) schema.getObjects().getFirst();
        var csv = (FileExtraction) table.getExtractions().getFirst();

        assertThat(schema.getDescription()).isEqualTo("it's C:\\new");
        assertThat(table.getDescription()).isEqualTo("Rates");
        assertThat(csv.getSource()).isSameAs(schema.getSources().getFirst());
        assertThat(csv.getPath()).isEqualTo("rates/*.csv");
        assertThat(csv.getOptions())
                .extracting(ReadOption::getKind, ReadOption::getText, ReadOption::getNumber)
                .containsExactly(
                        tuple(OptionKind.DELIMITER, ";", 0),
                        tuple(OptionKind.SKIP, null, 2),
                        tuple(OptionKind.NO_HEADER, null, 0),
                        tuple(OptionKind.NULL, "NA", 0),
                        tuple(OptionKind.NULL, "-", 0));
        assertThat(table.getKeep().getBy()).isSameAs(table.getColumns().get(1));
        assertThat(table.getColumns())
                .extracting(DataType::of, Column::isKey, Column::isRequired, Column::isMeasure, Column::getSourceName)
                .containsExactly(
                        tuple(DataType.TEXT, true, false, false, "Code"),
                        tuple(DataType.DATE, false, true, false, null),
                        tuple(DataType.decimal(12, 6), false, false, true, null));
    }

    @ParameterizedTest
    @EnumSource(value = TypeKind.class, names = "DECIMAL", mode = EnumSource.Mode.EXCLUDE)
    void readsEveryType(TypeKind kind) {
        Schema schema = schema(HEADER + "table t from f csv 't' { c " + kind.getLiteral() + " }");

        assertThat(schema.getObjects()
                        .getFirst()
                        .getColumns()
                        .getFirst()
                        .getType()
                        .getKind())
                .isEqualTo(kind);
    }

    @Test
    void linksJoinsAcrossSchemasAndBeforeTheirTables() {
        ParsedModel model = Texts.valid(
                HEADER + """
                join a(x, y) -> other."b.c"(q, p) preferred as home
                table a from f csv 'a' { x int, y text }
                """, "schema other source f folder '.' table \"b.c\" from f csv 'b' { p text, q long }");
        Join join = model.schemas().getFirst().getJoins().getFirst();

        assertThat(join.getParent())
                .isSameAs(model.schemas().get(1).getObjects().getFirst());
        assertThat(join.getParentColumns())
                .containsExactlyElementsOf(join.getParent().getColumns().reversed());
        assertThat(join.getName()).isEqualTo("home");
        assertThat(join.isPreferred()).isTrue();
    }

    @Test
    void ignoresCaseCommentsByteOrderMarkAndCarriageReturns() {
        Schema schema = schema("\uFEFFSCHEMA s -- one\r\nSource F Folder 'd' /* two\r\n */ "
                + "TABLE Ärger FROM f CSV 't' { ID LONG KEY }\r\nJOIN ärger(id) -> ÄRGER(\"Id\") -- last");

        assertThat(schema.getJoins().getFirst().getChild().getName()).isEqualTo("Ärger");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "date",
                "order",
                "key",
                "label",
                "description",
                "table",
                "count",
                "year",
                "text",
                "limit",
                "left",
                "desc",
                "end",
                "interval",
                "cast",
                "2B",
                "1e5x",
                "Größe",
                "名前",
                "город",
                "नाम",
                "𠮷田"
            })
    void takesRealNamesWithoutQuotes(String name) {
        assertThat(Language.quoteName(name)).isEqualTo(name);
        assertWorksEverywhere(name);
    }

    @ParameterizedTest
    @ValueSource(strings = {"park.key", "Unit Cost", "2020", "1e5", "1e", "a\"b", "From", "a-b", "50%", "two\nlines"})
    void takesAnyNameInQuotes(String name) {
        assertThat(Language.quoteName(name)).startsWith("\"");
        assertWorksEverywhere(name);
    }

    static Stream<String> keywords() {
        return Stream.of(InternalMortiseParser.tokenNames)
                .filter(token -> token.matches("'[a-z_]+'"))
                .map(token -> token.replace("'", ""));
    }

    @ParameterizedTest
    @MethodSource("keywords")
    void quotesExactlyTheKeywordsThatAreReserved(String keyword) {
        boolean reserved = Texts.parse("schema " + keyword).hasErrors();
        ParsedModel model = assertWorksEverywhere(keyword);

        assertThat(Language.quoteName(keyword)).isEqualTo(reserved ? '"' + keyword + '"' : keyword);
        assertThat(Language.parseQueries(model, "q", "select s.#.# as #".replace("#", keyword))
                        .problems())
                .isEmpty();
    }

    private static ParsedModel assertWorksEverywhere(String name) {
        String written = Language.quoteName(name);
        ParsedModel model = Texts.valid("""
                schema s source # folder 'd'
                table # from # csv 't' keep last by # { # int key }
                join #(#) -> s.#(#)
                """.replace("#", written));
        ParsedQueries parsed = Language.parseQueries(
                model,
                "q",
                "select #, #.#, #.*, case when # > 0 then # end from # where exists # order by # desc limit 1"
                        .replace("#", written));

        assertThat(parsed.problems()).isEmpty();
        assertThat(parsed.queries().getFirst().getSelections().subList(0, 2))
                .extracting(item -> ((ColumnReference) ((ResultItem) item).getExpression())
                        .getValue()
                        .getName())
                .containsExactly(name, name);
        return model;
    }

    @Test
    void linksSavedVersionsWithoutValidatingThem() {
        var saved = new SchemaText("s.schema", HEADER + "table t from f csv 't' keep last by a { a int }");
        ParsedModel model = Language.parseSaved(List.of(saved));

        assertThat(Language.parse(List.of(saved)).hasErrors()).isTrue();
        assertThat(model.problems()).isEmpty();
        assertThat(((Table) model.schemas().getFirst().getObjects().getFirst())
                        .getKeep()
                        .getBy()
                        .getName())
                .isEqualTo("a");
    }
}
