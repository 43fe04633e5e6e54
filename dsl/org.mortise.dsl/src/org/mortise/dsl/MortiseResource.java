package org.mortise.dsl;

import com.google.common.collect.Iterables;
import com.google.inject.Inject;
import java.util.List;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EReference;
import org.eclipse.emf.ecore.resource.Resource;
import org.eclipse.xtext.EcoreUtil2;
import org.eclipse.xtext.ParserRule;
import org.eclipse.xtext.diagnostics.DiagnosticMessage;
import org.eclipse.xtext.diagnostics.Severity;
import org.eclipse.xtext.linking.lazy.LazyLinkingResource;
import org.eclipse.xtext.nodemodel.INode;
import org.eclipse.xtext.nodemodel.util.NodeModelUtils;
import org.eclipse.xtext.parser.IParseResult;
import org.eclipse.xtext.util.LineAndColumn;
import org.eclipse.xtext.util.Triple;
import org.mortise.dsl.errors.SyntaxErrors;
import org.mortise.dsl.scoping.LinkingMessages;
import org.mortise.dsl.scoping.Namespace;
import org.mortise.dsl.services.MortiseGrammarAccess;
import org.mortise.dsl.syntax.LimitedParser;
import org.mortise.dsl.syntax.Spelling;
import org.mortise.model.ModelException;
import org.mortise.model.Schemas;
import org.mortise.model.schema.QueryScript;
import org.mortise.model.schema.Schema;

/** A schema file or a script of queries. */
public class MortiseResource extends LazyLinkingResource {
    /** More errors than this in one text help nobody, and each costs a search for a suggestion. */
    public static final int MAX_ERRORS = 100;

    @Inject
    private MortiseGrammarAccess grammar;

    private String origin;
    private Namespace namespace;
    private String readableText;
    private List<String> homes = List.of();

    /** What names in this text can mean. Unless it was set, these are the schemas of the resource set. */
    public Namespace namespace() {
        if (namespace != null) {
            return namespace;
        }
        return getCache().get(Namespace.class, this, () -> namespaceOf(resourceSet.getResources()));
    }

    static Namespace namespaceOf(List<? extends Resource> resources) {
        return new Namespace(resources.stream()
                .flatMap(resource -> resource.getContents().stream())
                .filter(Schema.class::isInstance)
                .map(Schema.class::cast)
                .toList());
    }

    void setNamespace(Namespace namespace) {
        this.namespace = namespace;
    }

    /** The schema whose names win at an element, or null: the one that holds it, or that its query was taken from. */
    public Schema homeOf(EObject element) {
        if (element.eContainer() instanceof QueryScript script
                && script.getQueries().size() == homes.size()) {
            return namespace()
                    .named(null, Schema.class, homes.get(script.getQueries().indexOf(element)))
                    .findFirst()
                    .orElse(null);
        }
        return EcoreUtil2.getContainerOfType(element, Schema.class);
    }

    void setHomes(List<String> schemaNames) {
        homes = schemaNames;
    }

    /** What messages call this text. */
    public String origin() {
        return origin == null ? uri.lastSegment() : origin;
    }

    void setOrigin(String origin) {
        this.origin = origin;
    }

    /** The text with spaces in place of the parts that have syntax errors. */
    String readableText() {
        return readableText == null ? getParseResult().getRootNode().getText() : readableText;
    }

    /** Where the tokens are in a right order, the errors are about their values and already say so. */
    @Override
    protected void addSyntaxErrors() {
        IParseResult result = getParseResult();
        if (!result.hasSyntaxErrors()) {
            return;
        }
        if (!LimitedParser.isRefusal(result)) {
            ParserRule entry = getEntryPoint() == null ? grammar.getDocumentRule() : getEntryPoint();
            var errors = new SyntaxErrors(grammar, result.getRootNode());
            getErrors().addAll(errors.find(entry, MAX_ERRORS));
            readableText = errors.readableText();
        }
        if (getErrors().isEmpty()) {
            Iterables.limit(result.getSyntaxErrors(), MAX_ERRORS)
                    .forEach(node -> addSyntaxDiagnostic(getErrors(), node));
        }
    }

    @Override
    protected DiagnosticMessage createDiagnosticMessage(Triple<EObject, EReference, INode> link) {
        if (getErrors().size() >= MAX_ERRORS) {
            return null;
        }
        var messages = new LinkingMessages(link.getFirst(), link.getSecond(), link.getThird());
        return messages.message()
                .map(message -> new DiagnosticMessage(
                        message,
                        Severity.ERROR,
                        org.eclipse.xtext.diagnostics.Diagnostic.LINKING_DIAGNOSTIC,
                        Fix.asData(messages.fixes())))
                .orElse(null);
    }

    Problem problemOf(ModelException fault) {
        EObject element = fault.element();
        if (fault.sqlOffset().isEmpty()) {
            return problemAt(element, fault.getMessage());
        }
        INode node = NodeModelUtils.findNodesForFeature(
                        element, element.eClass().getEStructuralFeature("sql"))
                .getFirst();
        String text = node.getRootNode().getText();
        int offset =
                Spelling.offsetInSql(text, node.getOffset(), fault.sqlOffset().getAsInt());
        return problemAt(
                Problem.Severity.ERROR, offset, Spelling.lengthOfWord(text, offset), fault.getMessage(), List.of());
    }

    Problem problemAt(EObject element, String message) {
        return problemAt(element, message, List.of());
    }

    Problem problemAt(EObject element, String message, List<Fix> fixes) {
        INode node = NodeModelUtils.findActualNodeFor(Schemas.declarationOf(element));
        return problemAt(Problem.Severity.ERROR, node.getOffset(), node.getLength(), message, fixes);
    }

    Problem problemAt(Problem.Severity severity, int offset, int length, String message, List<Fix> fixes) {
        return problemIn(origin(), getParseResult().getRootNode(), severity, offset, length, message, fixes);
    }

    static Problem problemIn(
            String file,
            INode root,
            Problem.Severity severity,
            int offset,
            int length,
            String message,
            List<Fix> fixes) {
        LineAndColumn place = NodeModelUtils.getLineAndColumn(root, offset);
        String text = root.getText();
        int lineStart = offset - place.getColumn() + 1;
        if (lineStart == 0 && offset > 0 && text.charAt(0) == Spelling.BYTE_ORDER_MARK) {
            lineStart++;
        }
        int column = text.codePointCount(lineStart, offset) + 1;
        return new Problem(severity, file, place.getLine(), column, offset, length, message, fixes);
    }
}
