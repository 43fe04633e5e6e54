package org.mortise.service.databases;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.mortise.dsl.SchemaText;
import org.mortise.service.Call;
import org.mortise.service.inspect.Preview;
import org.mortise.service.inspect.TableName;
import org.mortise.sources.LocalAccess;

/** Looks into databases, before or apart from a schema. */
public interface Databases {
    /** Lets the local services of this process resolve {@code password stored}. */
    static void useStoredPasswords(Function<String, Optional<String>> storage) {
        LocalAccess.useStorage(storage);
    }

    /** Connects, and lists the tables and views. */
    List<DatabaseTable> tables(Call call, String url, DatabaseOptions login);

    /** A preview with a password that is not yet kept where the draft says. */
    Preview preview(Call call, List<SchemaText> draft, TableName table, int rows, String password);

    /** @param written its name after {@code table} in a schema */
    record DatabaseTable(String written, String name, boolean view) {}
}
