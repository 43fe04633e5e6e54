package org.mortise.store.sqlite;

import java.nio.file.Path;
import org.mortise.store.Store;

/** Versions and jobs in one SQLite file. */
public final class SqliteStore {
    private SqliteStore() {}

    public static Store in(Path folder) {
        Database database = new Database(folder.resolve("store.db"));
        return new Store(new SqliteVersions(database), new SqliteJobs(database), new SqlitePlans(database));
    }
}
