package org.mortise.store.sqlite;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.attribute.BasicFileAttributes;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.function.Supplier;

/**
 * Keeps what was read for as long as nobody commits to the file. SQLite tells that to a connection that stays open, in
 * a small part of the time that opening one takes.
 */
final class Unchanged<T> {
    private final Database database;
    private final Supplier<T> reader;
    private Connection watch;
    private String watchedFile;
    private long commitsSeen;
    private T value;

    Unchanged(Database database, Supplier<T> reader) {
        this.database = database;
        this.reader = reader;
    }

    synchronized T get() {
        try {
            long commits = commits();
            if (value == null || commits != commitsSeen) {
                value = reader.get();
                commitsSeen = commits;
            }
            return value;
        } catch (IOException | SQLException _) {
            // The reader knows what a missing or damaged file means.
            release();
            return reader.get();
        }
    }

    private long commits() throws IOException, SQLException {
        // The project's own folder may be deleted and made again.
        BasicFileAttributes attributes = Files.readAttributes(database.file(), BasicFileAttributes.class);
        String file = attributes.fileKey() + " " + attributes.lastModifiedTime();
        if (!file.equals(watchedFile)) {
            release();
            watch = database.connect();
            watchedFile = file;
        }
        return new Transaction(watch)
                .query("pragma data_version", row -> row.getLong(1))
                .getFirst();
    }

    synchronized void release() {
        value = null;
        watchedFile = null;
        try (Connection _ = watch) {
            watch = null;
        } catch (SQLException _) {
            // It holds no transaction, so nothing is lost.
        }
    }
}
