package org.mortise.service.inspect;

/**
 * A bad row that a load set aside.
 *
 * @param file or what messages call another source
 * @param line in a source without lines, the number of the row
 * @param column empty if the row could not be cut into columns
 * @param text the row as the source has it; empty where its values must not be kept
 */
public record Rejected(TableName table, String file, long line, String column, String text, String reason) {}
