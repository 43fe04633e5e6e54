package org.mortise.service.tests.oracle;

/** What follows {@code via}. */
sealed interface Waypoint {
    String name();

    record Through(Table entry) implements Waypoint {
        @Override
        public String name() {
            return entry.toString();
        }
    }

    /** A named join, wherever it is declared or inherited. */
    record Along(String name) implements Waypoint {}
}
