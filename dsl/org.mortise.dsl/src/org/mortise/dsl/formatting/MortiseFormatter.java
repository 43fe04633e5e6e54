package org.mortise.dsl.formatting;

import com.google.inject.Inject;
import java.util.List;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.xtext.Keyword;
import org.eclipse.xtext.formatting2.AbstractFormatter2;
import org.eclipse.xtext.formatting2.IFormattableDocument;
import org.eclipse.xtext.formatting2.ITextReplacer;
import org.eclipse.xtext.formatting2.ITextReplacerContext;
import org.eclipse.xtext.formatting2.regionaccess.IHiddenRegion;
import org.eclipse.xtext.formatting2.regionaccess.ISemanticRegion;
import org.eclipse.xtext.formatting2.regionaccess.ITextSegment;
import org.eclipse.xtext.resource.XtextResource;
import org.mortise.dsl.services.MortiseGrammarAccess;
import org.mortise.model.schema.Column;
import org.mortise.model.schema.ColumnType;
import org.mortise.model.schema.Expression;
import org.mortise.model.schema.Join;
import org.mortise.model.schema.Schema;
import org.mortise.model.schema.Table;

/** Formats a schema, changing nothing but white space. Queries, and text with syntax errors, stay as they are. */
public class MortiseFormatter extends AbstractFormatter2 {
    private static final List<String> CLAUSE_WORDS =
            List.of("description", "tags", "load", "retain", "partition", "reject", "not", "{");

    @Inject
    private MortiseGrammarAccess grammar;

    private EObject declaration;
    private int nameWidth;

    /** Xtext's own replacers rewrite the inside of comments as Javadoc, so each gap gets its finished text. */
    private record Replacement(IHiddenRegion region, String text) implements ITextReplacer {
        @Override
        public ITextSegment getRegion() {
            return region;
        }

        @Override
        public ITextReplacerContext createReplacements(ITextReplacerContext context) {
            context.addReplacement(region.replaceWith(text));
            return context;
        }
    }

    @Override
    public void format(Object element, IFormattableDocument document) {
        if (element instanceof XtextResource resource
                && !resource.getParseResult().hasSyntaxErrors()
                && resource.getParseResult().getRootASTElement() instanceof Schema schema) {
            declaration = schema;
            var writer = new GapWriter(resource.getParseResult().getRootNode());
            IHiddenRegion region = getTextRegionAccess().regionForRootEObject().getPreviousHiddenRegion();
            for (; region != null; region = region.getNextHiddenRegion()) {
                String text = writer.write(region, gapOf(region));
                if (!text.equals(region.getText())) {
                    document.addReplacer(new Replacement(region, text));
                }
            }
        }
    }

    private Gap gapOf(IHiddenRegion region) {
        ISemanticRegion previous = region.getPreviousSemanticRegion();
        ISemanticRegion next = region.getNextSemanticRegion();
        if (previous == null || next == null) {
            return Gap.lines(1, previous == null ? 2 : 1, 0);
        }
        EObject element = next.getSemanticElement();
        if (element.eContainer() instanceof Schema && element != declaration) {
            return startOf(element);
        }
        if (declaration instanceof Table table) {
            if (next.getGrammarElement() == grammar.getColumnAccess().getNameNameParserRuleCall_0_0()) {
                return Gap.lines(1, "{".equals(previous.getText()) ? 1 : 2, 1);
            }
            if ("}".equals(next.getText())) {
                return new Gap("", 1, 1, 0, 1);
            }
            if (Layout.spreadsClauses(table) && startsClause(next)) {
                return new Gap("", 1, 1, "{".equals(next.getText()) ? 0 : 1, 1);
            }
        }
        boolean inColumn = element instanceof Column || element.eContainer() instanceof Column;
        return Gap.inLine(spaceBetween(previous, next), inColumn ? 2 : 1);
    }

    /** Sources stand together, and so do joins; all else is set off by an empty line. */
    private Gap startOf(EObject next) {
        boolean together = next.eClass() == declaration.eClass() && !(next instanceof Table);
        declaration = next;
        if (next instanceof Table table) {
            nameWidth = Layout.nameWidth(table.getColumns().stream()
                    .map(column -> textRegionExtensions
                            .allSemanticRegions(column)
                            .iterator()
                            .next()
                            .getText()));
        }
        return Gap.lines(together ? 1 : 2, 2, 0);
    }

    private boolean startsClause(ISemanticRegion token) {
        EObject element = token.getSemanticElement();
        boolean opens = element != declaration
                && element.eContainer() == declaration
                && !(element instanceof Column)
                && !(element instanceof Expression)
                && token.getOffset()
                        == textRegionExtensions.regionForEObject(element).getOffset();
        return opens
                || element == declaration
                        && token.getGrammarElement() instanceof Keyword keyword
                        && CLAUSE_WORDS.contains(keyword.getValue());
    }

    private String spaceBetween(ISemanticRegion previous, ISemanticRegion next) {
        if (previous.getGrammarElement() == grammar.getColumnAccess().getNameNameParserRuleCall_0_0()) {
            return Layout.spaceBeforeType(previous.getText(), nameWidth);
        }
        EObject element = next.getSemanticElement();
        boolean tight = switch (next.getText()) {
            case ",", ")" -> true;
            case "(" -> element instanceof Join || element instanceof ColumnType;
            default -> "(".equals(previous.getText()) || element instanceof ColumnType;
        };
        return tight ? "" : " ";
    }
}
