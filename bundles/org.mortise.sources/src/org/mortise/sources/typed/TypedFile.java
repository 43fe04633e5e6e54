package org.mortise.sources.typed;

import java.io.Closeable;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.mortise.model.DataType;
import org.mortise.model.schema.Column;
import org.mortise.sources.text.ColumnMatcher;
import org.mortise.sources.text.Header;

/** An open file that has names and types for its columns. Its methods may throw whatever its library does. */
public interface TypedFile extends Closeable {
    /** @param mayBeFiner whether its times can have nanoseconds, which no type holds */
    record Field(String name, DataType type, boolean mayBeFiner) {
        public Field(String name, DataType type) {
            this(name, type, false);
        }
    }

    /** Work that any thread may do later, also after the file is closed. */
    @FunctionalInterface
    interface Decoding {
        Decoding NONE = () -> {};

        void run() throws IOException;
    }

    /**
     * Rows that have been taken from the file.
     *
     * @param fraction how much of the file has been taken with them, from 0 to 1
     * @param decoding what is left to do before their values are in the buffer
     */
    record Portion(int rows, double fraction, Decoding decoding) {}

    List<Field> fields();

    /** The field that holds each of these columns. */
    default int[] fieldsOf(List<Column> columns, String file) {
        List<String> names = fields().stream().map(Field::name).toList();
        return ColumnMatcher.byName(columns, new Header(names), file);
    }

    /** Says once which fields to read, and what types their columns have. */
    void select(int[] fields, List<DataType> types) throws IOException;

    /**
     * The next rows, or nothing at the end.
     *
     * @param rows has a column for each selected field
     * @param size about how many bytes to take
     */
    Optional<Portion> next(RowBuffer rows, int size) throws IOException;

    /** The type for a decimal, which is text if it has too many digits. */
    static DataType decimal(int precision, int scale) {
        int digits = Math.max(precision, scale);
        return digits <= DataType.MAX_PRECISION && scale >= 0 ? DataType.decimal(digits, scale) : DataType.TEXT;
    }
}
