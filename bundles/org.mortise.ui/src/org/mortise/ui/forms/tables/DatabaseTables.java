package org.mortise.ui.forms.tables;

import java.util.List;
import java.util.function.Consumer;
import org.eclipse.swt.widgets.Control;
import org.mortise.model.schema.ServerSource;
import org.mortise.service.databases.DatabaseOptions;
import org.mortise.service.databases.Databases.DatabaseTable;
import org.mortise.ui.session.Background;
import org.mortise.ui.session.SchemaSession;

/** Lists the tables and views of a schema's database, off the UI thread. */
final class DatabaseTables {
    private final SchemaSession session;
    private final Background work;

    DatabaseTables(Control owner, SchemaSession session) {
        this.session = session;
        work = new Background(owner, "Connecting to a database");
    }

    void list(ServerSource source, Consumer<List<String>> onNames, Consumer<String> onFailure) {
        String url = source.getUrl();
        DatabaseOptions login = DatabaseOptions.of(source);
        work.run(
                call -> session.project().service().databases().tables(call, url, login).stream()
                        .map(DatabaseTable::written)
                        .toList(),
                onNames,
                onFailure);
    }

    void cancel() {
        work.cancel();
    }
}
