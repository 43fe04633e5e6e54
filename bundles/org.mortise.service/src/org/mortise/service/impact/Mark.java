package org.mortise.service.impact;

import java.util.List;
import org.mortise.service.inspect.TableName;

/**
 * How an object's stored data falls short of its saved definition. An alias has the mark of its target.
 *
 * @param load {@link Need#NONE} where only some columns are null for now
 * @param nullColumns new optional columns, which are null in the rows that were loaded before them
 */
public record Mark(TableName object, Need load, String reason, Data data, List<String> nullColumns) {
    public enum Data {
        /** The object answers from its old rows, but for the columns that have changed. */
        ANSWERS,
        /** It has rows that its definition no longer describes, and is refused. */
        REFUSED,
        /** It has no rows yet. */
        ABSENT
    }
}
