package org.mortise.service.inspect;

import java.util.Optional;
import org.mortise.service.JoinDescription;
import org.mortise.service.JoinDescription.End;

/** @param name present where queries will need one to tell this join from another */
public record SuggestedJoin(End child, End parent, Optional<String> name, String evidence) {
    public JoinDescription description() {
        return new JoinDescription(child, parent, Optional.empty(), name, false, Optional.empty());
    }

    /** {@code orders(customer_id) -> customers(id)}. */
    @Override
    public String toString() {
        return child.text() + " -> " + parent.text();
    }
}
