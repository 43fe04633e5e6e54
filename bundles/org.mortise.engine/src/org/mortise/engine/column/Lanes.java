package org.mortise.engine.column;

import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.nio.ByteOrder;
import org.mortise.engine.vector.Rows;

/**
 * Tests a whole batch of packed integers where they lie, as the lanes of longs. Java's compiler turns loops on longs
 * into vector instructions, but not loops that compare shorts or bytes. One thread uses an instance.
 */
public final class Lanes {
    /** How many longs hold a bit for each row of a batch. */
    public static final int WORDS = Rows.BATCH / Long.SIZE;

    private static final ValueLayout.OfLong LONGS = ValueLayout.JAVA_LONG_UNALIGNED.withOrder(ByteOrder.LITTLE_ENDIAN);

    private final PackedInts values;
    private final int bits;
    /** The lowest bit of each lane. */
    private final long ones;

    private final long[] hits;

    public Lanes(PackedInts values) {
        this.values = values;
        bits = values.width() * Byte.SIZE;
        ones = Long.divideUnsigned(-1, (1L << bits) - 1);
        hits = new long[WORDS * bits];
    }

    public static boolean canTest(PackedInts values) {
        return values.width() < Long.BYTES;
    }

    /**
     * Clears the bit of each row whose value lies in none of the stretches.
     *
     * @param first the first of {@link Rows#BATCH} rows
     * @param stretches the lowest and highest value of each, which fit the width
     */
    public void keepWithin(int first, long[] stretches, long[] marks) {
        MemorySegment batch = values.data().asSlice((long) first * values.width(), (long) hits.length * Long.BYTES);
        for (int i = 0; i < stretches.length; i += 2) {
            test(
                    batch,
                    spread(stretches[i]),
                    spread(stretches[i + 1] - stretches[i]),
                    ones << bits - 1,
                    i == 0 ? 0 : -1,
                    hits);
        }
        switch (bits) {
            case Byte.SIZE -> gatherBytes(hits, marks);
            case Short.SIZE -> gatherShorts(hits, marks);
            default -> gatherInts(hits, marks);
        }
    }

    private long spread(long value) {
        return (value & (1L << bits) - 1) * ones;
    }

    /** A value is in a stretch if its distance from the start, taken without a sign, is at most the length. */
    private static void test(MemorySegment batch, long start, long length, long tops, long earlier, long[] hits) {
        for (int i = 0; i < hits.length; i++) {
            long lanes = batch.getAtIndex(LONGS, i);
            long distance = (lanes | tops) - (start & ~tops) ^ (lanes ^ ~start) & tops;
            long lowPartFits = (length | tops) - (distance & ~tops);
            hits[i] = hits[i] & earlier | (~distance & length | ~(distance ^ length) & lowPartFits) & tops;
        }
    }

    /** The product moves each lane's top bit into the highest byte. */
    private static void gatherBytes(long[] hits, long[] marks) {
        for (int word = 0; word < WORDS; word++) {
            long found = 0;
            for (int i = 0; i < 8; i++) {
                found |= hits[word * 8 + i] * 0x0002040810204081L >>> 56 << 8 * i;
            }
            marks[word] &= found;
        }
    }

    private static void gatherShorts(long[] hits, long[] marks) {
        for (int word = 0; word < WORDS; word++) {
            long found = 0;
            for (int i = 0; i < 16; i++) {
                found |= hits[word * 16 + i] * 0x0000200040008001L >>> 60 << 4 * i;
            }
            marks[word] &= found;
        }
    }

    private static void gatherInts(long[] hits, long[] marks) {
        for (int word = 0; word < WORDS; word++) {
            long found = 0;
            for (int i = 0; i < 32; i++) {
                found |= hits[word * 32 + i] * 0x0000000080000001L >>> 62 << 2 * i;
            }
            marks[word] &= found;
        }
    }
}
