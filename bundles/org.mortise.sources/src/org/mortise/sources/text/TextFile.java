package org.mortise.sources.text;

import java.util.List;
import java.util.Optional;
import org.mortise.model.MortiseException;
import org.mortise.model.schema.Column;
import org.mortise.sources.BadRow;

/** An open file whose values are text to be converted. One thread takes its slices; any may read them. */
public interface TextFile extends AutoCloseable {
    /** What messages call it. */
    String name();

    Header header();

    /** The field that holds each of these columns. */
    int[] fieldsOf(List<Column> columns);

    /** The next rows, which may be none, or nothing at the end. */
    Optional<Slice> next();

    /** The header as far as the rows read so far show it, where later rows can bring more fields. */
    default List<String> namesSeen() {
        return header().names();
    }

    /** What to add to the message about bytes that are not valid text. */
    default String encodingAdvice() {
        return "";
    }

    /** The fault of a field that does not fit its column. */
    default BadRow.Fault fault(Block block, int row, int field, String column, String reason) {
        String value = block.string(row, field);
        return BadRow.Fault.ofValue(
                block.line(row, field), column, value, reason + (Characters.hasInvalid(value) ? encodingAdvice() : ""));
    }

    default MortiseException badValue(Block block, int row, int field, String column, String reason) {
        return new MortiseException(fault(block, row, field, column, reason).message(name()));
    }

    @Override
    void close();
}
