package org.mortise.dsl;

import com.google.common.collect.Iterables;
import com.google.inject.Injector;
import java.util.List;
import java.util.Map;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.xtext.nodemodel.INode;
import org.eclipse.xtext.nodemodel.util.NodeModelUtils;
import org.mortise.dsl.formatting.SchemaPrinter;
import org.mortise.dsl.services.MortiseGrammarAccess;
import org.mortise.dsl.syntax.Spelling;
import org.mortise.model.ModelException;
import org.mortise.model.Schemas;
import org.mortise.model.depend.SqlReads;
import org.mortise.model.schema.Expression;
import org.mortise.model.schema.Query;
import org.mortise.model.schema.Schema;

/** Reads and writes schemas and queries. Any thread may call any method. */
public final class Language {
    private Language() {}

    /** Holds what is slow to start, so that printing and quoting do not pay for it. */
    private static final class Started {
        static final Injector INJECTOR = new MortiseStandaloneSetup().createInjectorAndDoEMFRegistration();
        static final Documents DOCUMENTS = INJECTOR.getInstance(Documents.class);
    }

    /** Parses, links and validates the schemas of one project, all but their SQL. */
    public static ParsedModel parse(List<SchemaText> texts) {
        return parse(texts, SqlReads.NONE);
    }

    /** Also validates the SQL in them. */
    public static ParsedModel parse(List<SchemaText> texts, SqlReads sql) {
        return Started.DOCUMENTS.parse(texts, true, sql);
    }

    /** Parses and links schemas that were validated when they were saved. */
    public static ParsedModel parseSaved(List<SchemaText> texts) {
        return Started.DOCUMENTS.parse(texts, false, SqlReads.NONE);
    }

    /** The syntax errors that {@link #parse} would report for one file, found in a small part of its time. */
    public static List<Problem> syntaxErrors(SchemaText text) {
        return Started.DOCUMENTS.syntaxErrors(text);
    }

    /** Parses and links queries separated by semicolons. The origin is what messages call the text. */
    public static ParsedQueries parseQueries(ParsedModel model, String origin, String text) {
        return parseQueries(model, origin, text, List.of());
    }

    /** As above, for queries taken from schemas: each means what it does in the schema named at its position. */
    public static ParsedQueries parseQueries(ParsedModel model, String origin, String text, List<String> homes) {
        return Started.DOCUMENTS.parseQueries(model, origin, text, homes);
    }

    /**
     * An expression whose names are not linked, to be printed as part of a new element.
     *
     * @throws MortiseException if the text is anything else
     */
    public static Expression parseExpression(String text) {
        return (Expression) Started.DOCUMENTS.parsePart(MortiseGrammarAccess::getExpressionRule, text);
    }

    /** As {@link #parseExpression}, for one query. */
    public static Query parseQuery(String text) {
        return (Query) Started.DOCUMENTS.parsePart(MortiseGrammarAccess::getQueryRule, text);
    }

    /** The text of a parsed element as it is written, with its line breaks and the comments within. */
    public static String writtenTextOf(EObject element) {
        INode node = NodeModelUtils.findActualNodeFor(element);
        return node.getRootNode().getText().substring(node.getOffset(), node.getEndOffset());
    }

    /** The fault as an error at the text of its element. */
    public static Problem locate(ModelException fault) {
        EObject element = Schemas.declarationOf(fault.element());
        if (NodeModelUtils.getNode(element) != null && element.eResource() instanceof MortiseResource file) {
            return file.problemOf(fault);
        }
        return new Problem(Problem.Severity.ERROR, "", 0, 0, 0, 0, fault.getMessage());
    }

    /** The text of a parsed element with its lines and inner comments, less the indentation that they share. */
    public static String unindentedTextOf(EObject element) {
        INode node = NodeModelUtils.findActualNodeFor(element);
        String file = node.getRootNode().getText();
        String before = file.substring(file.lastIndexOf('\n', node.getOffset()) + 1, node.getOffset());
        String text = writtenTextOf(element);
        boolean spansString = Iterables.any(
                node.getLeafNodes(), leaf -> !leaf.isHidden() && leaf.getText().contains("\n"));
        return before.isBlank() && !spansString ? text.replace("\n" + before, "\n") : text;
    }

    /** The text of a parsed element, with one space for each run of white space and comments. */
    public static String textOf(EObject element) {
        return NodeModelUtils.getTokenText(NodeModelUtils.findActualNodeFor(element));
    }

    /** A schema's text in the standard layout, with its comments. Text with syntax errors is returned as it is. */
    public static String format(String text) {
        return TextEdit.apply(text, formattingOf(text));
    }

    /** What {@link #format} changes. */
    public static List<TextEdit> formattingOf(String text) {
        return Started.DOCUMENTS.format(text);
    }

    /** The formatted text of a schema. */
    public static String print(Schema schema) {
        return print(schema, Map.of());
    }

    /** The formatted text of a schema, with comments at the schema, sources, tables, columns or joins given. */
    public static String print(Schema schema, Map<? extends EObject, String> comments) {
        return new SchemaPrinter(comments).print(schema);
    }

    /** The name as a schema or query must write it: in double quotes only if it needs them. */
    public static String quoteName(String name) {
        return Spelling.name(name);
    }

    /** The text as a string in single quotes. */
    public static String quoteString(String text) {
        return Spelling.string(text);
    }

    /** SQL for another system, as a schema writes it. */
    public static String quoteSql(String text) {
        return Spelling.sql(text);
    }
}
