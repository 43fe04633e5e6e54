package org.mortise.dsl.ide.navigation;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.xtext.nodemodel.INode;
import org.eclipse.xtext.nodemodel.util.NodeModelUtils;
import org.mortise.dsl.ParsedModel;
import org.mortise.dsl.ide.Role;
import org.mortise.dsl.ide.Span;
import org.mortise.dsl.ide.explain.Labels;
import org.mortise.dsl.scoping.Mention;
import org.mortise.model.Schemas;
import org.mortise.model.schema.Named;

/** An entry of a file's outline. All is worked out when it is asked for, so a long file costs only what is shown. */
public record Symbol(Named element) {
    /** The file's schema, without what has syntax errors. */
    public static Optional<Symbol> of(ParsedModel model, String file) {
        return model.readableSchemaIn(file).map(Symbol::new);
    }

    public Role role() {
        return Role.of(element);
    }

    /** For a join that has none, its two ends. */
    public String name() {
        return element.getName() == null ? Labels.detail(element) : element.getName();
    }

    public String detail() {
        return element.getName() == null ? "" : Labels.detail(element);
    }

    public Span span() {
        INode node = nodeOf(element);
        return new Span(node.getOffset(), node.getLength());
    }

    /** The name, or all of an element that has none. */
    public Span nameSpan() {
        return Mention.declarationOf(element)
                .map(name -> new Span(name.offset(), name.length()))
                .orElseGet(this::span);
    }

    /** In the order of the text. */
    public List<Symbol> children() {
        return element.eContents().stream()
                .filter(Named.class::isInstance)
                .sorted(Comparator.comparingInt(child -> nodeOf(child).getTotalOffset()))
                .map(child -> new Symbol((Named) child))
                .toList();
    }

    /** The innermost symbol at the offset, among some that are in the order of the text and their children. */
    public static Optional<Symbol> among(List<Symbol> symbols, int offset) {
        return symbols.stream()
                .filter(symbol -> nodeOf(symbol.element).getTotalEndOffset() >= offset)
                .findFirst()
                .filter(symbol -> symbol.span().touches(offset))
                .map(symbol -> among(symbol.children(), offset).orElse(symbol));
    }

    private static INode nodeOf(EObject element) {
        return NodeModelUtils.getNode(Schemas.declarationOf(element));
    }
}
