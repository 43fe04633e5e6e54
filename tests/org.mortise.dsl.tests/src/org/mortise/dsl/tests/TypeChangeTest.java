package org.mortise.dsl.tests;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.mortise.dsl.Language;
import org.mortise.dsl.ParsedModel;
import org.mortise.dsl.edit.SchemaEdits;
import org.mortise.dsl.edit.TypeChange;
import org.mortise.model.ObjectKind;
import org.mortise.model.Schemas;
import org.mortise.model.schema.Column;
import org.mortise.model.schema.DataObject;

class TypeChangeTest {
    private static final String SCHEMA = Texts.HEADER + """
            table other from f csv 'other.csv' { id long key }
            table t from f csv 't.csv' tags 'a', 'b' load filter id > 0 not queryable {
              id long key -- stays
            }
            join other(id) -> t(id)
            """;

    private static DataObject objectIn(ParsedModel model) {
        return model.schemas().getFirst().getObjects().getLast();
    }

    private static String changed(String text, ObjectKind kind) {
        ParsedModel model = Texts.valid(text);
        String definition = switch (kind) {
            case TABLE, MANAGED -> TypeChange.suggestion(objectIn(model), kind);
            case ALIAS -> "other";
            case ANALYSIS -> "select other.id";
            case SQL_TABLE, MATERIALIZED_VIEW -> "select id from other";
        };
        String declaration = TypeChange.declaration(objectIn(model), kind, definition);
        return Texts.edited(
                        model,
                        new SchemaEdits(model)
                                .replace(objectIn(model), declaration)
                                .edits())
                .getFirst();
    }

    @ParameterizedTest
    @EnumSource(ObjectKind.class)
    void anyKindBecomesAnyOtherAndKeepsWhatBothHave(ObjectKind first) {
        for (ObjectKind second : ObjectKind.values()) {
            DataObject object = objectIn(Texts.valid(changed(changed(SCHEMA, first), second)));

            assertThat(ObjectKind.of(object)).isEqualTo(second);
            assertThat(object.getTags()).containsExactly("a", "b");
            assertThat(object.isNotQueryable()).isTrue();
            assertThat(Schemas.columnsOf(object)).extracting(Column::getName).containsExactly("id");
        }
    }

    @Test
    void keepsClausesAndComments() {
        assertThat(changed(SCHEMA, ObjectKind.MANAGED)).contains("load filter id > 0", "id long key -- stays");
    }

    @Test
    void aStoredNameSurvivesFormattingAndPrinting() {
        String text = "schema s table t managed from 'old' { id long }";

        assertThat(Language.format(text)).contains("managed from 'old'");
        assertThat(Language.print(Texts.schema(text))).contains("managed from 'old'");
    }
}
