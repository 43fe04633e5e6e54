package org.mortise.service.impact;

/**
 * Rows to add to a managed table.
 *
 * @param file absolute, or relative to the project's folder
 * @param options read options as the schema language writes them, such as {@code date 'dd.MM.yyyy'}; they win over
 *     what is detected
 * @param append whether a key that the table already has is an error, and not a row to replace
 */
public record Fill(String table, String file, String options, boolean append) {}
