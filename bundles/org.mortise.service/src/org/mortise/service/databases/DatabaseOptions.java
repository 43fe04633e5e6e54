package org.mortise.service.databases;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.mortise.model.schema.JdbcSource;
import org.mortise.model.schema.Keeper;
import org.mortise.model.schema.ServerSource;

/**
 * What detecting a database needs beside its URL.
 *
 * @param place where the schema is to say that the password is kept
 * @param password one to use for this call alone
 * @param driver a jar or a folder of jars, absolute or relative to the project
 * @param tables the tables and views to take, none for all; with a query, the name of its table
 */
public record DatabaseOptions(
        Optional<String> user,
        Optional<PasswordPlace> place,
        Optional<String> password,
        Optional<String> driver,
        List<String> tables,
        Optional<String> query) {
    public static final DatabaseOptions NONE = new DatabaseOptions(
            Optional.empty(), Optional.empty(), Optional.empty(), Optional.empty(), List.of(), Optional.empty());

    public record PasswordPlace(Keeper keeper, String entry) {}

    /** The login of a schema's source. */
    public static DatabaseOptions of(ServerSource source) {
        return new DatabaseOptions(
                Optional.ofNullable(source.getUser()),
                Optional.ofNullable(source.getPassword())
                        .map(password -> new PasswordPlace(password.getKeeper(), password.getEntry())),
                Optional.empty(),
                Optional.ofNullable(source instanceof JdbcSource jdbc ? jdbc.getDriver() : null),
                List.of(),
                Optional.empty());
    }

    /** Whether any option makes no sense for files. */
    public boolean needsDatabase() {
        return Stream.of(user, place, password, driver, query).anyMatch(Optional::isPresent);
    }

    public DatabaseOptions withTables(List<String> names) {
        return new DatabaseOptions(user, place, password, driver, List.copyOf(names), Optional.empty());
    }

    public DatabaseOptions withQuery(String tableName, String sql) {
        return new DatabaseOptions(user, place, password, driver, List.of(tableName), Optional.of(sql));
    }

    /** Keeps the password out of logs. */
    @Override
    public String toString() {
        return "DatabaseOptions" + tables;
    }
}
