package org.mortise.model;

import java.util.List;
import java.util.OptionalInt;
import org.eclipse.emf.ecore.EObject;
import org.mortise.model.schema.Join;

/** A fault in a schema or query. The language turns its element into a line and column. */
public final class ModelException extends MortiseException {
    private static final long serialVersionUID = 1L;

    private final transient EObject element;

    private final transient List<List<Join>> paths;
    private final int sqlOffset;

    public ModelException(EObject element, String message) {
        this(element, message, List.of());
    }

    public ModelException(EObject element, String message, List<List<Join>> paths) {
        this(element, message, paths, -1);
    }

    private ModelException(EObject element, String message, List<List<Join>> paths, int sqlOffset) {
        super(message);
        this.sqlOffset = sqlOffset;
        this.paths = List.copyOf(paths);
        this.element = element;
    }

    /** A fault at a place in the SQL that the element holds. */
    public static ModelException inSql(EObject element, String message, int offset) {
        return new ModelException(element, message, List.of(), offset);
    }

    public OptionalInt sqlOffset() {
        return sqlOffset < 0 ? OptionalInt.empty() : OptionalInt.of(sqlOffset);
    }

    /** The join paths to choose from, where the fault is that there are several. */
    public List<List<Join>> paths() {
        return paths;
    }

    public EObject element() {
        return element;
    }
}
