package org.mortise.engine.derive;

import java.util.Optional;
import java.util.function.Consumer;
import org.mortise.engine.column.RowChanges;
import org.mortise.staging.JoinFigures;

/**
 * How an artefact differs from the one that the same definition gave before a load.
 *
 * @param values gives those of {@link RowChanges#rows()}, in that order
 * @param figures of the whole index, for a join
 */
public record Revision(RowChanges changes, Consumer<ColumnSink> values, Optional<JoinFigures> figures) {}
