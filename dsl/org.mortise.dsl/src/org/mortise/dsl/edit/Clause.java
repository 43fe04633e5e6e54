package org.mortise.dsl.edit;

import java.util.List;
import java.util.stream.IntStream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.xtext.nodemodel.INode;
import org.eclipse.xtext.nodemodel.util.NodeModelUtils;
import org.mortise.dsl.syntax.Lexeme;
import org.mortise.model.schema.Join;
import org.mortise.model.schema.SchemaPackage.Literals;
import org.mortise.model.schema.Table;

/** A part of a declaration or column that is written as a whole, in the order in which the printer writes them. */
enum Clause {
    ENDS(Literals.JOIN__CHILD, false),
    JOIN_NAME(Literals.NAMED__NAME, true),
    PREFERRED(Literals.JOIN__PREFERRED, false),
    FOLDER(Literals.FOLDER_SOURCE__PATH, false),
    SOURCE(Literals.EXTRACTION__SOURCE, false),
    FILE(Literals.FILE_EXTRACTION__PATH, false),
    FILE_OPTIONS(Literals.FILE_EXTRACTION__OPTIONS, true),
    TYPE(Literals.COLUMN__TYPE, false),
    KEY(Literals.COLUMN__KEY, false),
    REQUIRED(Literals.COLUMN__REQUIRED, false),
    MEASURE(Literals.COLUMN__MEASURE, false),
    SOURCE_NAME(Literals.COLUMN__SOURCE_NAME, true),
    DESCRIPTION(Literals.DESCRIBED__DESCRIPTION, true),
    KEEP(Literals.TABLE__KEEP, false),
    TAGS(Literals.TAGGED__TAGS, true),
    COLUMN_OPTIONS(Literals.COLUMN__OPTIONS, true);

    private final EStructuralFeature feature;

    /** Whether each value follows a keyword, bracket or comma that belongs to the clause. */
    private final boolean introduced;

    Clause(EStructuralFeature feature, boolean introduced) {
        this.feature = feature;
        this.introduced = introduced;
    }

    /** The places of the clause's tokens among those of its owner; none if the owner lacks the clause. */
    List<Integer> placesIn(EObject owner, List<Lexeme> tokens) {
        if (this == ENDS) {
            return placesOfEnds(owner, tokens);
        }
        EObject holder =
                owner instanceof Table table && !feature.getEContainingClass().isInstance(table)
                        ? table.getExtractions().getFirst()
                        : owner;
        if (!feature.getEContainingClass().isInstance(holder) || this == JOIN_NAME && !(owner instanceof Join)) {
            return List.of();
        }
        List<INode> values = NodeModelUtils.findNodesForFeature(holder, feature);
        boolean bracketed = this == FILE_OPTIONS || this == COLUMN_OPTIONS;
        return IntStream.range(0, tokens.size())
                .filter(place -> covers(values, tokens, place)
                        || introduced && covers(values, tokens, place + 1)
                        || bracketed && covers(values, tokens, place - 1))
                .boxed()
                .toList();
    }

    private List<Integer> placesOfEnds(EObject owner, List<Lexeme> tokens) {
        if (!feature.getEContainingClass().isInstance(owner)) {
            return List.of();
        }
        int last = IntStream.range(0, tokens.size())
                .filter(place -> tokens.get(place).is(")"))
                .max()
                .orElseThrow();
        return IntStream.rangeClosed(1, last).boxed().toList();
    }

    private static boolean covers(List<INode> values, List<Lexeme> tokens, int place) {
        return place >= 0
                && place < tokens.size()
                && values.stream()
                        .anyMatch(value ->
                                value.getTextRegion().contains(tokens.get(place).offset()));
    }
}
