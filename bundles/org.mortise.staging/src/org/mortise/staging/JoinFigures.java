package org.mortise.staging;

import java.util.List;
import java.util.Optional;
import org.mortise.model.Schemas;
import org.mortise.model.schema.Join;

/**
 * How the children of a join fared.
 *
 * @param nullKeys children with a null in their join columns
 * @param orphans other children that have no parent
 * @param ambiguous children that match several parents
 * @param examples the keys of the first few ambiguous children, as text
 */
public record JoinFigures(long nullKeys, long orphans, long ambiguous, List<String> examples) {
    public JoinFigures {
        examples = List.copyOf(examples);
    }

    public JoinFigures withoutExamples() {
        return new JoinFigures(nullKeys, orphans, ambiguous, List.of());
    }

    public long unmatched() {
        return nullKeys + orphans;
    }

    /** Why queries cannot use the join, if they cannot. */
    public Optional<String> refusal(Join join) {
        if (ambiguous == 0) {
            return Optional.empty();
        }
        String parent = join.getParent().getName();
        return Optional.of("the join " + Schemas.describe(join) + " is ambiguous: " + ambiguous
                + (ambiguous == 1 ? " row of " : " rows of ") + join.getChild().getName()
                + (ambiguous == 1 ? " matches" : " match") + " several rows of " + parent
                + (examples.isEmpty() ? "" : ", for example with " + String.join(" or ", examples))
                + "; join on columns that are unique in " + parent
                + ", or say which row wins with pick");
    }
}
