package org.mortise.sql.duck;

/** Writes text into DuckDB's SQL so that it stays text. */
public final class Quoting {
    private Quoting() {}

    public static String text(String value) {
        return "'" + value.replace("'", "''") + "'";
    }

    public static String name(String name) {
        return '"' + name.replace("\"", "\"\"") + '"';
    }
}
