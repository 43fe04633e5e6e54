package org.mortise.engine.scan;

/** What will go through a sieve. */
enum Feed {
    /** All the rows that it names. */
    ALL,
    /** Those, and then the missing row. */
    ALL_AND_MISSING,
    /** The first of them, so that filtering all ahead could be in vain. */
    FIRST_ROWS,
    /** Rows of the caller's choice, so that it must not drop any ahead. */
    ANY_ROWS,
    /** Those, and the missing row among them. */
    ANY_AND_MISSING;

    boolean isChosenByCaller() {
        return this == ANY_ROWS || this == ANY_AND_MISSING;
    }

    boolean hasMissing() {
        return this == ALL_AND_MISSING || this == ANY_AND_MISSING;
    }
}
