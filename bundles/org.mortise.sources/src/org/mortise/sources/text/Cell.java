package org.mortise.sources.text;

/** How a field was written, which decides how it may be read. */
public enum Cell {
    /** Text, which is null if it is empty. */
    PLAIN,
    /** Text in quotes, whose line breaks are lines of its file. */
    QUOTED,
    /** A string of JSON, without its quotes and escapes. */
    STRING,
    /** A number, boolean or ISO date that its format knows as one, so that no option of spelling applies. */
    NATIVE,
    /** An object or array of JSON. */
    NESTED
}
