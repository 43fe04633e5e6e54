package org.mortise.loader;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.mortise.model.LoadType;
import org.mortise.model.schema.Table;
import org.mortise.sources.TableReader;

/** What a job is asked to do with one table. */
public sealed interface Work {
    Work FULL = new Load(LoadType.FULL);

    record Load(LoadType type) implements Work {}

    /**
     * Adds the rows of a reader to a table, which is built if it has no data yet.
     *
     * @param append whether a key that the table already has is an error, and not a row to replace
     */
    record Fill(Supplier<TableReader> rows, boolean append) implements Work {}

    /** Builds a managed table anew, with no rows. */
    record Empty() implements Work {}

    /** The same load for each of the tables, in their order. */
    static Map<Table, Work> of(List<Table> tables, LoadType type) {
        Map<Table, Work> work = new LinkedHashMap<>();
        tables.forEach(table -> work.put(table, new Load(type)));
        return work;
    }
}
