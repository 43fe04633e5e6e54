package org.mortise.engine.eval;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;
import org.mortise.engine.vector.BytesVector;

/** Works on UTF-8 in place. A range runs from a start up to, but not including, an end. */
final class Utf8 {
    static final int NOT_FOUND = -1;

    private static final VarHandle WORDS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
    private static final long EACH_BYTE = 0x0101010101010101L;
    private static final long TOP_BITS = 0x8080808080808080L;
    private static final byte LAST_CONTINUATION = (byte) 0xBF;

    private Utf8() {}

    private static boolean startsCharacter(byte value) {
        return value > LAST_CONTINUATION;
    }

    static int count(byte[] bytes, int start, int end) {
        int characters = 0;
        for (int at = start; at < end; at++) {
            characters += startsCharacter(bytes[at]) ? 1 : 0;
        }
        return characters;
    }

    static int count(BytesVector text, int row) {
        return count(text.bytes(), text.start(row), text.end(row));
    }

    /** Where some characters after the start end, or the end of the range if that comes first. */
    static int forward(byte[] bytes, int start, int end, long characters) {
        int at = start;
        for (long left = characters; left > 0 && at < end; left--) {
            do {
                at++;
            } while (at < end && !startsCharacter(bytes[at]));
        }
        return at;
    }

    /** Where some characters before the end start, or the start of the range if that comes first. */
    static int backward(byte[] bytes, int start, int end, long characters) {
        int at = end;
        for (long left = characters; left > 0 && at > start; left--) {
            do {
                at--;
            } while (at > start && !startsCharacter(bytes[at]));
        }
        return at;
    }

    static boolean isAscii(byte[] bytes, int start, int end) {
        int all = 0;
        for (int at = start; at < end; at++) {
            all |= bytes[at];
        }
        return all >= 0;
    }

    /** Whether a vector's value lies at a place that has room for it. */
    static boolean occursAt(byte[] bytes, int at, BytesVector part, int row) {
        int length = part.length(row);
        // Names and codes tend to differ at their end, and one byte is quicker to compare than to call for all.
        return length == 0
                || bytes[at + length - 1] == part.bytes()[part.end(row) - 1]
                        && Arrays.equals(bytes, at, at + length, part.bytes(), part.start(row), part.end(row));
    }

    static int find(byte[] bytes, int start, int end, BytesVector part, int row) {
        return find(bytes, start, end, part.bytes(), part.start(row), part.end(row));
    }

    /** Where a part first occurs. It tests eight places at once for the part's first and last byte. */
    static int find(byte[] bytes, int start, int end, byte[] part, int partStart, int partEnd) {
        int length = partEnd - partStart;
        if (length == 0) {
            return start;
        }
        int lastPlace = end - length;
        long firsts = Byte.toUnsignedLong(part[partStart]) * EACH_BYTE;
        long lasts = Byte.toUnsignedLong(part[partEnd - 1]) * EACH_BYTE;
        int lastWord = Math.min(lastPlace, bytes.length - length + 1 - Long.BYTES);
        int at = start;
        for (; at <= lastWord; at += Long.BYTES) {
            long differing = (long) WORDS.get(bytes, at) ^ firsts | (long) WORDS.get(bytes, at + length - 1) ^ lasts;
            for (long hits = differing - EACH_BYTE & ~differing & TOP_BITS; hits != 0; hits &= hits - 1) {
                int place = at + Long.numberOfTrailingZeros(hits) / Byte.SIZE;
                if (place <= lastPlace && Arrays.equals(bytes, place, place + length, part, partStart, partEnd)) {
                    return place;
                }
            }
        }
        for (; at <= lastPlace; at++) {
            if (Arrays.equals(bytes, at, at + length, part, partStart, partEnd)) {
                return at;
            }
        }
        return NOT_FOUND;
    }
}
