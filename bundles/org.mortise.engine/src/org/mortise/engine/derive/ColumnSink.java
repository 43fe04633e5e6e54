package org.mortise.engine.derive;

import org.mortise.staging.parquet.Chunk;

/** Takes computed columns a part at a time, in any order and from any thread. */
@FunctionalInterface
public interface ColumnSink {
    void add(int part, int column, Chunk chunk);
}
