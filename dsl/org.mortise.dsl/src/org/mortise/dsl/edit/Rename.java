package org.mortise.dsl.edit;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.xtext.nodemodel.INode;
import org.eclipse.xtext.nodemodel.util.NodeModelUtils;
import org.mortise.dsl.ParsedModel;
import org.mortise.dsl.SchemaText;
import org.mortise.dsl.TextEdit;
import org.mortise.dsl.scoping.AnalysisColumns;
import org.mortise.dsl.scoping.Mention;
import org.mortise.dsl.syntax.Spelling;
import org.mortise.model.MortiseException;
import org.mortise.model.Schemas;
import org.mortise.model.schema.Analysis;
import org.mortise.model.schema.Column;
import org.mortise.model.schema.Dashboard;
import org.mortise.model.schema.Join;
import org.mortise.model.schema.LoadNotification;
import org.mortise.model.schema.LoadPlan;
import org.mortise.model.schema.Named;
import org.mortise.model.schema.Presentation;
import org.mortise.model.schema.ResultItem;
import org.mortise.model.schema.Schema;
import org.mortise.model.schema.SchemaPackage.Literals;
import org.mortise.model.schema.Source;
import org.mortise.model.schema.Table;
import org.mortise.model.schema.Value;
import org.mortise.model.schema.View;
import org.mortise.model.schema.Waypoint;

/** Gives an element another name, wherever the project mentions it. The inside of SQL stays as it is. */
public final class Rename {
    private Rename() {}

    /**
     * The edits by file name. A column goes on reading the same column of its source.
     *
     * @param name the new name, without quotes
     * @throws MortiseException if the name is empty or taken, or if a syntax error could hide a mention
     */
    public static Map<String, List<TextEdit>> of(ParsedModel model, Named element, String name) {
        Optional<String> obstacle = obstacle(model, element, name);
        if (obstacle.isPresent()) {
            throw new MortiseException(obstacle.get());
        }
        Map<String, List<TextEdit>> edits = new LinkedHashMap<>();
        if (name.equals(element.getName())) {
            return edits;
        }
        Map<String, String> texts =
                model.texts().stream().collect(Collectors.toMap(SchemaText::fileName, SchemaText::text));
        for (Mention mention : Mention.of(model.schemas(), element)) {
            edits.computeIfAbsent(mention.file(), _ -> new ArrayList<>())
                    .add(
                            mention.declares()
                                            && Schemas.declarationOf(element) instanceof ResultItem item
                                            && item.getName() == null
                                    ? new TextEdit(SourceText.endOf(item), 0, " as " + Spelling.name(name))
                                    : respell(texts.get(mention.file()), mention, name));
        }
        if (element instanceof Column column && !Schemas.isFormula(column) && column.getResult() == null) {
            String file = Mention.fileOf(column);
            keepSourceName(texts.get(file), column, name).ifPresent(edits.get(file)::add);
        }
        if (element instanceof Table table && table.isManaged()) {
            StoredNames.keep(table, name).ifPresent(edits.get(Mention.fileOf(table))::add);
        }
        Meanings.requireSame(model, edits);
        return edits;
    }

    /** Why nothing can be renamed now, if that is so. */
    public static Optional<String> obstacle(ParsedModel model) {
        return model.problems().stream()
                .findFirst()
                .filter(_ -> model.hasSyntaxErrors())
                .map(error -> "correct the syntax error on line " + error.line() + " of " + error.file()
                        + " first; it could hide a use of the name");
    }

    /** Why the element cannot get the name, if it cannot. This is quick enough to ask at every keystroke. */
    public static Optional<String> obstacle(ParsedModel model, Named element, String name) {
        if (model.hasSyntaxErrors()) {
            return obstacle(model);
        }
        if (name.isBlank()) {
            return Optional.of("a name cannot be empty");
        }
        Class<? extends Named> rivals = switch (element) {
            case Schema _ -> Schema.class;
            case Source _ -> Source.class;
            case Value _ -> Column.class;
            case Presentation _ -> Presentation.class;
            default -> Waypoint.class;
        };
        Set<Named> renamed = AnalysisColumns.namesakesOf(model.readable().schemas(), element);
        return renamed.stream()
                .flatMap(each -> model.readable().named(each.eContainer(), rivals, name))
                .filter(rival -> !renamed.contains(rival))
                .findFirst()
                .map(rival -> "there is already a " + nounFor(rival) + " called " + Spelling.name(rival.getName())
                        + (rival.eContainer() instanceof Analysis analysis
                                ? " in " + Spelling.name(analysis.getName())
                                : ""));
    }

    private static String nounFor(Named element) {
        return switch (element) {
            case Schema _ -> "schema";
            case Source _ -> "source";
            case Column _ -> "column";
            case Join _ -> "join";
            case View _ -> "view";
            case Dashboard _ -> "dashboard";
            case LoadPlan _ -> "load plan";
            case LoadNotification _ -> "load notification";
            default -> "table";
        };
    }

    /** A quoted name may touch the words beside it, and a plain one may not. */
    private static TextEdit respell(String text, Mention mention, String name) {
        int end = mention.offset() + mention.length();
        String before = Character.isLetterOrDigit(text.charAt(mention.offset() - 1)) ? " " : "";
        String after = end < text.length() && Character.isLetterOrDigit(text.charAt(end)) ? " " : "";
        return new TextEdit(mention.offset(), mention.length(), before + Spelling.name(name) + after);
    }

    private static Optional<TextEdit> keepSourceName(String text, Column column, String name) {
        if (column.getSourceName() == null) {
            int end = Stream.of(
                            Literals.COLUMN__TYPE,
                            Literals.COLUMN__KEY,
                            Literals.COLUMN__REQUIRED,
                            Literals.COLUMN__MEASURE)
                    .flatMap(feature -> NodeModelUtils.findNodesForFeature(column, feature).stream())
                    .mapToInt(INode::getEndOffset)
                    .max()
                    .orElseThrow();
            return Optional.of(new TextEdit(end, 0, " from " + Spelling.string(column.getName())));
        }
        return name.equals(column.getSourceName()) ? dropSourceName(text, column) : Optional.empty();
    }

    /** The clause stays where it spans lines or holds a comment; it does no harm. */
    private static Optional<TextEdit> dropSourceName(String text, Column column) {
        INode string = NodeModelUtils.findNodesForFeature(column, Literals.COLUMN__SOURCE_NAME)
                .getFirst();
        String keyword = " from ";
        int start = string.getOffset() - keyword.length();
        int end = string.getEndOffset();
        boolean plain =
                text.regionMatches(true, start, keyword, 0, keyword.length()) && !Character.isLetter(text.charAt(end));
        return plain ? Optional.of(new TextEdit(start, end - start, "")) : Optional.empty();
    }
}
