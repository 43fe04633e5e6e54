package org.mortise.sources;

import java.time.Instant;
import java.util.List;
import org.mortise.model.schema.Extraction;

/** Reads one kind of source. */
public interface Connector {
    /** Finds each column by its name in the source, and fails if one is missing. */
    TableReader open(ReadRequest request);

    /** All the columns that the extraction has now, in the source's order. */
    List<SourceColumn> columns(Extraction extraction, SourceContext context);

    /** The time by the source's clock. */
    default Instant now(Extraction extraction, SourceContext context) {
        return Instant.now();
    }
}
