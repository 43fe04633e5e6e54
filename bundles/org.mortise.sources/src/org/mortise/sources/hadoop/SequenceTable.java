package org.mortise.sources.hadoop;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.Writable;
import org.mortise.model.DataType;
import org.mortise.sources.SourceFile;
import org.mortise.sources.typed.RowBuffer;
import org.mortise.sources.typed.TypedFile;

/** A sequence file as a table of the columns key and value. */
public final class SequenceTable implements TypedFile {
    private final SequenceRecords records;
    private final List<Field> fields = new ArrayList<>();
    private final List<Writable> holders = new ArrayList<>();
    private int[] selected;

    public SequenceTable(SourceFile file) throws IOException {
        records = new SequenceRecords(file, "");
        add("key", records.key());
        add("value", records.value());
    }

    private void add(String name, Writable holder) {
        SequenceRecords.typeOf(holder).ifPresent(type -> {
            fields.add(new Field(name, type));
            holders.add(holder);
        });
    }

    /** Whether the first value is a row of a Hive table, whose fields have Hive's own delimiter. */
    public static boolean holdsHiveRows(SourceFile file) {
        return file.readAs(HiveText.SEQUENCE, () -> {
            try (SequenceRecords first = new SequenceRecords(file, "")) {
                return first.next() && first.value() instanceof Text text && text.find("\001") >= 0;
            }
        });
    }

    @Override
    public List<Field> fields() {
        return fields;
    }

    @Override
    public void select(int[] chosen, List<DataType> types) {
        selected = chosen;
    }

    @Override
    public Optional<Portion> next(RowBuffer rows, int size) throws IOException {
        return records.fill(rows, size, () -> {
            for (int column = 0; column < selected.length; column++) {
                SequenceRecords.put(holders.get(selected[column]), rows.column(column));
            }
        });
    }

    @Override
    public void close() throws IOException {
        records.close();
    }
}
