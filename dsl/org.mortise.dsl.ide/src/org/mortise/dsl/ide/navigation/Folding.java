package org.mortise.dsl.ide.navigation;

import java.util.List;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.xtext.ide.editor.folding.DefaultFoldingRangeProvider;
import org.eclipse.xtext.ide.editor.folding.FoldingRangeKind;
import org.eclipse.xtext.ide.editor.folding.IFoldingRangeAcceptor;
import org.eclipse.xtext.nodemodel.INode;
import org.eclipse.xtext.nodemodel.util.NodeModelUtils;
import org.eclipse.xtext.resource.XtextResource;
import org.eclipse.xtext.util.CancelIndicator;
import org.mortise.dsl.ParsedModel;
import org.mortise.dsl.ide.MortiseIdeSetup;
import org.mortise.dsl.ide.Span;
import org.mortise.model.schema.Schema;

/** Finds what can be folded: declarations and block comments of several lines. */
public class Folding extends DefaultFoldingRangeProvider {
    /** From the first character of a declaration or comment to its last. */
    public record Fold(Span span, boolean comment) {}

    public static List<Fold> of(ParsedModel model, String file) {
        return model.readableSchemaIn(file).map(Folding::of).orElse(List.of());
    }

    private static List<Fold> of(Schema schema) {
        String text = NodeModelUtils.getNode(schema).getRootNode().getText();
        return MortiseIdeSetup.service(Folding.class)
                .getFoldingRanges((XtextResource) schema.eResource(), CancelIndicator.NullImpl)
                .stream()
                .map(range -> new Fold(
                        new Span(range.getOffset(), range.getLength()),
                        FoldingRangeKind.COMMENT.equals(range.getKind())))
                .filter(fold -> text.indexOf('\n', fold.span.offset(), fold.span.end()) >= 0)
                .toList();
    }

    @Override
    protected void computeObjectFolding(XtextResource file, IFoldingRangeAcceptor folds, CancelIndicator cancel) {
        for (EObject declaration : file.getContents().getFirst().eContents()) {
            INode node = NodeModelUtils.getNode(declaration);
            folds.accept(node.getOffset(), node.getLength());
        }
    }
}
