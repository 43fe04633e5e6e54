package org.mortise.sources.detect;

import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.IntStream;
import org.mortise.model.DataType;
import org.mortise.model.csv.TimePattern;
import org.mortise.model.schema.TypeKind;
import org.mortise.sources.text.Block;
import org.mortise.sources.text.Characters;
import org.mortise.sources.text.Header;
import org.mortise.sources.text.TimeParser;

/**
 * Hashes a column in the first pass, before its type is known, as it would be hashed as an integer, an ISO time or
 * text. Most keys are one of these, so most files need no second pass.
 */
final class EarlyHashes {
    private static final int DATE_LENGTH = 10;

    /** How many values were hashed as dates, and how many as timestamps. */
    record Times(long dates, long timestamps) {
        Times plus(Times more) {
            return new Times(dates + more.dates, timestamps + more.timestamps);
        }
    }

    private final int field;
    private final TimeParser iso = new TimeParser(TimePattern.ISO_TIMESTAMP);
    private final LongArrayList hashes = new LongArrayList();
    private byte[] bytes = new byte[0];
    private long dates;
    private long timestamps;

    EarlyHashes(int field) {
        this.field = field;
    }

    /** The fields whose names or places suggest a key or a join. */
    static List<Integer> fieldsOf(Header header) {
        return IntStream.range(0, header.names().size())
                .filter(field -> {
                    Name name = Name.of(header.names().get(field));
                    return !name.isQuantity()
                            && (field < KeyFinder.MAX_COLUMNS
                                    || name.isReference()
                                    || name.isSequence()
                                    || name.words().contains("name"));
                })
                .boxed()
                .toList();
    }

    /** Whether a load would give the column the values that were hashed. */
    static boolean hold(ColumnDraft column, Times times) {
        ColumnProfile profile = column.profile();
        if (!profile.nullWords().isEmpty()) {
            return false;
        }
        if (column.type().equals(DataType.TEXT)) {
            return times.equals(new Times(0, 0))
                    && profile.blanks() == 0
                    && profile.padded().isEmpty();
        }
        if (column.type().equals(DataType.TIMESTAMP)) {
            return times.timestamps() == profile.values();
        }
        return column.type().equals(DataType.DATE)
                ? times.dates() == profile.values()
                : column.type().isExactNumber() && profile.point().isPlainInteger();
    }

    void add(Block block) {
        char[] text = block.text();
        for (int row = 0; row < block.rows(); row++) {
            int from = Characters.skipSpaces(text, block.start(row, field), block.end(row, field));
            int to = Characters.dropSpaces(text, from, block.end(row, field));
            if (to - from < DATE_LENGTH || text[from + 4] != '-' || !iso.parse(text, from, to) || iso.hasOffset()) {
                hashes.add(from == to ? ValueHasher.NULL : ofText(text, from, to));
            } else if (iso.hasTime()) {
                timestamps++;
                hashes.add(ValueHasher.ofTime(TypeKind.TIMESTAMP, iso.epochMicros()));
            } else {
                dates++;
                hashes.add(ValueHasher.ofTime(TypeKind.DATE, iso.epochDay()));
            }
        }
    }

    private long ofText(char[] text, int from, int to) {
        bytes = bytes.length < to - from ? new byte[2 * (to - from)] : bytes;
        for (int i = from; i < to; i++) {
            if (text[i] > Byte.MAX_VALUE) {
                byte[] encoded = new String(text, from, to - from).getBytes(StandardCharsets.UTF_8);
                return ValueHasher.ofText(encoded, 0, encoded.length);
            }
            bytes[i - from] = (byte) text[i];
        }
        return ValueHasher.ofText(bytes, 0, to - from);
    }

    int field() {
        return field;
    }

    Times times() {
        return new Times(dates, timestamps);
    }

    LongArrayList hashes() {
        return hashes;
    }
}
