package org.mortise.sources.server;

import org.mortise.model.schema.ServerSource;
import org.mortise.sources.Connector;
import org.mortise.sources.SourceContext;

/** Reads a kind of database, which can say what it holds. */
public interface ServerConnector extends Connector {
    /** Connects. The caller closes the result. */
    ServerCatalog catalog(ServerSource source, SourceContext context);
}
