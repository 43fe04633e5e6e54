package org.mortise.service.impact;

/**
 * Something that is computed from a column or object, directly or not.
 *
 * @param kind such as {@code formula}, {@code join}, {@code load filter} or {@code analysis}
 * @param name with its schema in front
 */
public record Dependent(String kind, String name) {
    @Override
    public String toString() {
        return kind + " " + name;
    }
}
