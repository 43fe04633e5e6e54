package org.mortise.sql;

import java.util.Optional;

/**
 * A value that its column cannot hold exactly.
 *
 * @param row its place in the result, from 0
 * @param value nothing for a null in a required column
 * @param text all of the row
 */
public record Misfit(long row, Output column, Optional<String> value, String text) {
    private static final int MOST_SHOWN = 60;

    /** @param secret whether the value must be left out */
    public String reason(boolean secret) {
        return value.map(text -> (secret ? "the value" : shown(text)) + " does not fit " + column.type() + " exactly")
                .orElse("the value is null, but the column is required");
    }

    private static String shown(String text) {
        return text.length() > MOST_SHOWN ? text.substring(0, MOST_SHOWN) + "..." : text;
    }
}
