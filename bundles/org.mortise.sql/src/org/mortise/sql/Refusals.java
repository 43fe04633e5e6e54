package org.mortise.sql;

/** What the guards of all dialects say. */
public final class Refusals {
    public static final String EMPTY = "the SQL is empty; write a query";
    public static final String ONLY_QUERIES = "only a query can run here; it cannot change data, files or settings";

    private Refusals() {}

    public static SqlException reaching(String what, int offset) {
        return new SqlException(
                what + " cannot be used: SQL reads only the model's objects, and no files, extensions or settings",
                offset);
    }
}
