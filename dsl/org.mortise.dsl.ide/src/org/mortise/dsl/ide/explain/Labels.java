package org.mortise.dsl.ide.explain;

import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.mortise.dsl.Language;
import org.mortise.dsl.edit.Clause;
import org.mortise.dsl.ide.Role;
import org.mortise.dsl.syntax.Lexeme;
import org.mortise.model.DataType;
import org.mortise.model.ObjectKind;
import org.mortise.model.schema.Alias;
import org.mortise.model.schema.Column;
import org.mortise.model.schema.Dashboard;
import org.mortise.model.schema.DataObject;
import org.mortise.model.schema.Described;
import org.mortise.model.schema.FolderSource;
import org.mortise.model.schema.JdbcSource;
import org.mortise.model.schema.Join;
import org.mortise.model.schema.LoadNotification;
import org.mortise.model.schema.LoadPlan;
import org.mortise.model.schema.Named;
import org.mortise.model.schema.Presentation;
import org.mortise.model.schema.ResultItem;
import org.mortise.model.schema.Schema;
import org.mortise.model.schema.ServerSource;
import org.mortise.model.schema.SparkSource;
import org.mortise.model.schema.TypeKind;
import org.mortise.model.schema.View;

/** Short texts about a parsed element, which may be incomplete or refer to nothing. */
public final class Labels {
    private Labels() {}

    /** What to show beside its name in a list. */
    public static String detail(Named element) {
        return switch (element) {
            case Schema schema -> count(schema.getObjects().size(), "table");
            case FolderSource source -> "folder " + Language.quoteString(Objects.toString(source.getPath(), ""));
            case ServerSource source -> source instanceof JdbcSource ? "jdbc" : "cassandra";
            case SparkSource _ -> "spark";
            case Alias alias -> "= " + Clause.TARGET.valueIn(alias);
            case DataObject object -> count(object.getColumns().size(), "column");
            case Presentation shown -> Objects.toString(shown.getTitle(), nounOf(shown));
            case Column column when column.getType() != null -> typeOf(column);
            case Join join -> endsOf(join);
            case ResultItem item when item.getExpression() != null -> Language.textOf(item.getExpression());
            default -> "";
        };
    }

    /** The keywords that declare such an element. */
    public static String nounOf(Named element) {
        return switch (element) {
            case DataObject object -> ObjectKind.of(object).toString();
            case View _ -> "view";
            case Dashboard _ -> "dashboard";
            case LoadPlan _ -> "load plan";
            case LoadNotification _ -> "load notification";
            case ResultItem _ -> "result";
            default -> Role.of(element).name().toLowerCase(Locale.ROOT);
        };
    }

    public static String description(Named element) {
        return element instanceof Described described ? Objects.toString(described.getDescription(), "") : "";
    }

    /** A join's two ends as its text has them, since they may name nothing. */
    private static String endsOf(Join join) {
        String text = Language.textOf(join).strip().substring("join".length());
        List<Lexeme> tokens = Lexeme.scan(text);
        int parent = tokens.stream().map(Lexeme::kind).toList().indexOf("->") + 1;
        int end = join.getParentColumns().isEmpty()
                ? tokens.get(parent + (tokens.get(parent + 1).is(".") ? 2 : 0)).end()
                : tokens.stream()
                        .skip(parent)
                        .filter(token -> token.is(")"))
                        .findFirst()
                        .orElseThrow()
                        .end();
        return text.substring(0, end).strip();
    }

    private static String typeOf(Column column) {
        boolean lacksDigits = column.getType().getKind() == TypeKind.DECIMAL
                && column.getType().getPrecision() == 0;
        return (lacksDigits ? "decimal" : DataType.of(column).toString())
                + (column.isKey() ? " key" : "")
                + (column.isRequired() ? " required" : "")
                + (column.isMeasure() ? " measure" : "")
                + (column.isLabel() ? " label" : "")
                + (column.isIndexed() ? " index" : "")
                + (column.isEncrypted() ? " encrypted" : "");
    }

    private static String count(int number, String noun) {
        return number + " " + noun + (number == 1 ? "" : "s");
    }
}
