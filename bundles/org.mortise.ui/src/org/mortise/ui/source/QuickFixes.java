package org.mortise.ui.source;

import java.util.stream.Stream;
import org.eclipse.jface.text.contentassist.CompletionProposal;
import org.eclipse.jface.text.contentassist.ICompletionProposal;
import org.eclipse.jface.text.quickassist.IQuickAssistInvocationContext;
import org.eclipse.jface.text.quickassist.IQuickAssistProcessor;
import org.eclipse.jface.text.quickassist.QuickAssistAssistant;
import org.eclipse.jface.text.source.Annotation;
import org.eclipse.jface.text.source.ISourceViewer;
import org.mortise.dsl.Fix;
import org.mortise.dsl.TextEdit;
import org.mortise.dsl.ide.Span;
import org.mortise.ui.look.Icons;
import org.mortise.ui.look.Palette;
import org.mortise.ui.session.SchemaSession;

/** Lists the fixes of the problems at the caret, or failing that on its line. */
final class QuickFixes extends QuickAssistAssistant implements IQuickAssistProcessor {
    private final SchemaSession session;
    private boolean installed;

    QuickFixes(SchemaSession session) {
        this.session = session;
        setQuickAssistProcessor(this);
        setProposalSelectorBackground(Palette.SURFACE.color());
    }

    /** A fix holds offsets, so it must come from a parse of the text as it is. */
    @Override
    public String showPossibleQuickAssists() {
        session.project().whenSettled(() -> {
            if (installed) {
                super.showPossibleQuickAssists();
            }
        });
        return null;
    }

    @Override
    public void install(ISourceViewer viewer) {
        super.install(viewer);
        installed = true;
    }

    @Override
    public void uninstall() {
        installed = false;
        super.uninstall();
    }

    @Override
    public ICompletionProposal[] computeQuickAssistProposals(IQuickAssistInvocationContext context) {
        Span caret = new Span(context.getOffset(), 0);
        return Stream.of(caret, Lines.around(session.document(), caret))
                .map(range -> Squiggles.in(context.getSourceViewer().getAnnotationModel(), range).stream()
                        .filter(_ -> session.project().isSettled())
                        .flatMap(problem -> problem.fixes().stream())
                        .map(this::proposalOf)
                        .toArray(ICompletionProposal[]::new))
                .filter(found -> found.length > 0)
                .findFirst()
                .orElseGet(() -> new ICompletionProposal[] {
                    new CompletionProposal("", caret.offset(), 0, 0, null, "No quick fix on this line", null, null)
                });
    }

    /** A proposal replaces one stretch, so the text between a fix's edits is part of it. */
    private ICompletionProposal proposalOf(Fix fix) {
        TextEdit edit = TextEdit.spanning(session.document().get(), fix.edits());
        return new CompletionProposal(
                edit.text(),
                edit.offset(),
                edit.length(),
                edit.text().length(),
                Icons.EDIT.image(),
                fix.label(),
                null,
                null);
    }

    @Override
    public String getErrorMessage() {
        return null;
    }

    @Override
    public boolean canFix(Annotation annotation) {
        return false;
    }

    @Override
    public boolean canAssist(IQuickAssistInvocationContext context) {
        return false;
    }
}
