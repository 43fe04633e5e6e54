package org.mortise.sources;

import java.util.Optional;
import org.mortise.model.DataType;

/**
 * A column as its source has it now.
 *
 * @param type nothing if the source, like a text file, has no types
 */
public record SourceColumn(String name, Optional<DataType> type) {}
