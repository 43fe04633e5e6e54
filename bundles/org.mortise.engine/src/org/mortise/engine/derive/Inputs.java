package org.mortise.engine.derive;

import org.mortise.engine.column.Catalog;
import org.mortise.model.schema.Column;
import org.mortise.model.schema.DataObject;
import org.mortise.model.schema.Join;

/** A catalog that also names what it holds. An id stands for one content, for ever. */
public interface Inputs extends Catalog {
    String idOf(DataObject object);

    String idOf(Column column);

    String idOf(Join join);
}
