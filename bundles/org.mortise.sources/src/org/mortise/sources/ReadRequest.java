package org.mortise.sources;

import java.util.List;
import java.util.Optional;
import org.mortise.model.schema.Column;
import org.mortise.model.schema.Extraction;

/**
 * What to read of one extraction.
 *
 * @param columns stored columns of one table, in the order of the batches' vectors; perhaps not all of them
 */
public record ReadRequest(
        Extraction extraction, List<Column> columns, Optional<Watermark> watermark, SourceContext context) {}
