package org.mortise.store.sqlite;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.sql.SQLException;
import java.util.List;
import java.util.zip.DeflaterInputStream;
import java.util.zip.InflaterInputStream;

/** Holds each distinct text once, compressed. A draft and the version made from it share theirs. */
final class Texts {
    private Texts() {}

    /** The text's id, or null for no text. */
    static Long put(Transaction transaction, String text) throws SQLException {
        if (text == null) {
            return null;
        }
        byte[] bytes = text.getBytes(UTF_8);
        try (InputStream packed = new DeflaterInputStream(new ByteArrayInputStream(bytes))) {
            byte[] digest = MessageDigest.getInstance("SHA-256").digest(bytes);
            List<Long> known =
                    transaction.query("select id from texts where digest = ?", row -> row.getLong(1), digest);
            if (!known.isEmpty()) {
                return known.getFirst();
            }
            return transaction
                    .query(
                            "insert into texts (digest, content) values (?, ?) returning id",
                            row -> row.getLong(1),
                            digest,
                            packed.readAllBytes())
                    .getFirst();
        } catch (IOException | NoSuchAlgorithmException failure) {
            throw new SQLException(failure);
        }
    }

    static String unpack(byte[] content) throws SQLException {
        if (content == null) {
            return null;
        }
        try (InputStream text = new InflaterInputStream(new ByteArrayInputStream(content))) {
            return new String(text.readAllBytes(), UTF_8);
        } catch (IOException failure) {
            throw new SQLException("a text in it is damaged", failure);
        }
    }
}
