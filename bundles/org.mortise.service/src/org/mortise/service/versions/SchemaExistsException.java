package org.mortise.service.versions;

import org.mortise.model.MortiseException;

/** Refuses an import that would replace a schema without leave. */
public final class SchemaExistsException extends MortiseException {
    private static final long serialVersionUID = 1L;

    private final String schema;

    public SchemaExistsException(String schema) {
        super("the project already has a schema called " + schema
                + "; nothing was imported. With --overwrite it is replaced, and keeps its history");
        this.schema = schema;
    }

    public String schema() {
        return schema;
    }
}
