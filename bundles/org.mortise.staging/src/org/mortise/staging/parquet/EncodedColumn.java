package org.mortise.staging.parquet;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Optional;
import org.apache.parquet.bytes.ByteBufferAllocator;
import org.apache.parquet.bytes.BytesInput;
import org.apache.parquet.bytes.BytesUtils;
import org.apache.parquet.bytes.HeapByteBufferAllocator;
import org.apache.parquet.column.ColumnDescriptor;
import org.apache.parquet.column.Encoding;
import org.apache.parquet.column.page.DictionaryPage;
import org.apache.parquet.column.statistics.Statistics;
import org.apache.parquet.column.values.ValuesWriter;
import org.apache.parquet.column.values.plain.BooleanPlainValuesWriter;
import org.apache.parquet.column.values.rle.RunLengthBitPackingHybridValuesWriter;
import org.apache.parquet.crypto.ModuleCipherFactory.ModuleType;
import org.apache.parquet.hadoop.ParquetFileWriter;
import org.apache.parquet.io.api.Binary;
import org.mortise.staging.parquet.Codecs.Codec;

/**
 * A chunk as one Parquet page, and perhaps its dictionary, ready to be appended to a file. Encoding apart from writing
 * lets all cores work on one file. Integers are packed as differences, which a codec would not shrink any further.
 */
final class EncodedColumn {
    private static final ByteBufferAllocator HEAP = HeapByteBufferAllocator.getInstance();
    private static final int FIRST_SLAB = 1024;
    private static final int PAGE_HINT = 1 << 20;

    private final ColumnDescriptor column;
    private final int rows;
    private final BitSet nulls;
    private final Statistics<?> statistics;
    private Codec codec = Codec.NONE;
    private Encoding encoding = Encoding.PLAIN;
    private DictionaryPage dictionary;
    private final int plainSize;
    private final BytesInput page;

    EncodedColumn(ColumnDescriptor column, Chunk chunk) throws IOException {
        this.column = column;
        rows = chunk.rows();
        nulls = chunk.nulls();
        statistics = Statistics.createStats(column.getPrimitiveType());
        statistics.incrementNumNulls(nulls.cardinality());
        byte[] levels = Codec.arrayOf(definitionLevels());
        byte[] plain = switch (chunk) {
            case Chunk.Longs longs -> fixed(levels, longs);
            case Chunk.Wide wide -> after(levels, wide(wide));
            case Chunk.Bytes bytes -> varying(levels, bytes);
            case Chunk.Coded coded -> coded(levels, coded);
        };
        plainSize = plain.length;
        page = codec.compress(plain);
    }

    private static byte[] after(byte[] levels, BytesInput values) throws IOException {
        return Codec.arrayOf(BytesInput.concat(BytesInput.from(levels), values));
    }

    void writeTo(ParquetFileWriter file, int position, int rowGroup) throws IOException {
        Optional<Encryption.Pages> cipher = Encryption.Pages.of(file.getEncryptor(), column, position, rowGroup);
        file.startColumn(column, rows, codec.getCodecName());
        if (cipher.isPresent()) {
            writeEncrypted(file, cipher.get());
        } else {
            if (dictionary != null) {
                file.writeDictionaryPage(dictionary);
            }
            file.writeDataPage(rows, plainSize, page, statistics, rows, Encoding.RLE, Encoding.RLE, encoding);
        }
        file.endColumn();
    }

    private void writeEncrypted(ParquetFileWriter file, Encryption.Pages cipher) throws IOException {
        if (dictionary != null) {
            file.writeDictionaryPage(
                    new DictionaryPage(
                            cipher.encrypt(dictionary.getBytes(), ModuleType.DictionaryPage),
                            dictionary.getUncompressedSize(),
                            dictionary.getDictionarySize(),
                            dictionary.getEncoding()),
                    cipher.headers(),
                    cipher.placeOf(ModuleType.DictionaryPageHeader));
        }
        file.writeDataPage(
                rows,
                plainSize,
                cipher.encrypt(page, ModuleType.DataPage),
                statistics,
                rows,
                Encoding.RLE,
                Encoding.RLE,
                encoding,
                cipher.headers(),
                cipher.placeOf(ModuleType.DataPageHeader));
    }

    private BytesInput definitionLevels() {
        if (nulls.isEmpty()) {
            // One run of ones: its length shifted left by a bit, then its value.
            BytesInput run =
                    BytesInput.concat(BytesInput.fromUnsignedVarInt(rows << 1), BytesInput.from(new byte[] {1}));
            return BytesInput.concat(BytesInput.fromInt((int) run.size()), run);
        }
        ValuesWriter levels = new RunLengthBitPackingHybridValuesWriter(1, FIRST_SLAB, PAGE_HINT, HEAP);
        for (int row = 0; row < rows; row++) {
            levels.writeInteger(nulls.get(row) ? 0 : 1);
        }
        return levels.getBytes();
    }

    /** Parquet stores nothing for a null. */
    private long[] present(long[] values) {
        if (nulls.isEmpty()) {
            return values;
        }
        long[] present = new long[rows - nulls.cardinality()];
        for (int row = nulls.nextClearBit(0), i = 0; row < rows; row = nulls.nextClearBit(row + 1)) {
            present[i++] = values[row];
        }
        return present;
    }

    private byte[] fixed(byte[] levels, Chunk.Longs chunk) throws IOException {
        if (chunk.min() > chunk.max()) {
            return levels;
        }
        return switch (column.getPrimitiveType().getPrimitiveTypeName()) {
            case BOOLEAN -> after(levels, booleans(chunk));
            case INT32 -> ints(levels, chunk);
            case INT64 -> longs(levels, chunk);
            case DOUBLE -> after(levels, doubles(present(chunk.values())));
            case FIXED_LEN_BYTE_ARRAY -> after(levels, wide(chunk.widened()));
            case FLOAT, INT96, BINARY -> throw new IllegalArgumentException("not a column of numbers: " + column);
        };
    }

    private BytesInput booleans(Chunk.Longs chunk) {
        statistics.updateStats(chunk.min() != 0);
        statistics.updateStats(chunk.max() != 0);
        ValuesWriter writer = new BooleanPlainValuesWriter();
        for (long value : present(chunk.values())) {
            writer.writeBoolean(value != 0);
        }
        return writer.getBytes();
    }

    private byte[] ints(byte[] levels, Chunk.Longs chunk) {
        statistics.updateStats((int) chunk.min());
        statistics.updateStats((int) chunk.max());
        encoding = Encoding.DELTA_BINARY_PACKED;
        return PackedBits.deltas(levels, present(chunk.values()), Integer.SIZE);
    }

    private byte[] longs(byte[] levels, Chunk.Longs chunk) {
        statistics.updateStats(chunk.min());
        statistics.updateStats(chunk.max());
        encoding = Encoding.DELTA_BINARY_PACKED;
        return PackedBits.deltas(levels, present(chunk.values()), Long.SIZE);
    }

    private BytesInput doubles(long[] patterns) {
        codec = Codec.SNAPPY;
        ByteBuffer values = ByteBuffer.allocate(patterns.length * Double.BYTES).order(ByteOrder.LITTLE_ENDIAN);
        for (long pattern : patterns) {
            statistics.updateStats(Double.longBitsToDouble(pattern));
            values.putLong(pattern);
        }
        return BytesInput.from(values.array());
    }

    private BytesInput wide(Chunk.Wide chunk) {
        codec = Codec.SNAPPY;
        long[] halves = chunk.halves();
        ByteBuffer values = ByteBuffer.allocate((rows - nulls.cardinality()) * ParquetTypes.WIDE_BYTES);
        int least = nulls.nextClearBit(0);
        int greatest = least;
        for (int row = least; row < rows; row = nulls.nextClearBit(row + 1)) {
            values.putLong(halves[2 * row + 1]).putLong(halves[2 * row]);
            least = isBelow(halves, row, least) ? row : least;
            greatest = isBelow(halves, greatest, row) ? row : greatest;
        }
        for (int row : new int[] {least, greatest}) {
            ByteBuffer bound = ByteBuffer.allocate(ParquetTypes.WIDE_BYTES);
            bound.putLong(halves[2 * row + 1]).putLong(halves[2 * row]);
            statistics.updateStats(Binary.fromConstantByteArray(bound.array()));
        }
        return BytesInput.from(values.array());
    }

    private static boolean isBelow(long[] halves, int row, int other) {
        return halves[2 * row + 1] == halves[2 * other + 1]
                ? Long.compareUnsigned(halves[2 * row], halves[2 * other]) < 0
                : halves[2 * row + 1] < halves[2 * other + 1];
    }

    /** The lengths and then the values, which need not be taken apart. */
    private byte[] varying(byte[] levels, Chunk.Bytes chunk) {
        if (nulls.cardinality() == rows) {
            return levels;
        }
        noteBounds(chunk);
        codec = Codec.SNAPPY;
        encoding = Encoding.DELTA_LENGTH_BYTE_ARRAY;
        byte[] head = PackedBits.deltas(levels, present(lengthsOf(chunk)), Integer.SIZE);
        byte[] all = Arrays.copyOf(head, Math.addExact(head.length, chunk.bytes().length));
        System.arraycopy(chunk.bytes(), 0, all, head.length, chunk.bytes().length);
        return all;
    }

    private static long[] lengthsOf(Chunk.Bytes chunk) {
        long[] lengths = new long[chunk.rows()];
        for (int row = 0; row < lengths.length; row++) {
            lengths[row] = chunk.length(row);
        }
        return lengths;
    }

    private static byte[] plain(Chunk.Bytes entries) {
        ByteBuffer values = ByteBuffer.allocate(Math.addExact(entries.bytes().length, entries.rows() * Integer.BYTES))
                .order(ByteOrder.LITTLE_ENDIAN);
        for (int row = 0; row < entries.rows(); row++) {
            values.putInt(entries.length(row)).put(entries.bytes(), entries.offsets()[row], entries.length(row));
        }
        return values.array();
    }

    /** Some row is not null. */
    private void noteBounds(Chunk.Bytes chunk) {
        BitSet absent = chunk.nulls();
        int least = absent.nextClearBit(0);
        int greatest = least;
        int lowest = chunk.prefix(least);
        int highest = lowest;
        for (int row = least; row < chunk.rows(); row++) {
            int prefix = chunk.prefix(row);
            if (prefix <= lowest && !absent.get(row) && chunk.compare(row, least) < 0) {
                least = row;
                lowest = prefix;
            } else if (prefix >= highest && chunk.compare(row, greatest) > 0) {
                greatest = row;
                highest = prefix;
            }
        }
        for (int row : new int[] {least, greatest}) {
            statistics.updateStats(Binary.fromConstantByteArray(
                    Arrays.copyOfRange(chunk.bytes(), chunk.offsets()[row], chunk.offsets()[row + 1])));
        }
    }

    private byte[] coded(byte[] levels, Chunk.Coded chunk) throws IOException {
        int size = chunk.entries().rows();
        noteBounds(chunk.entries());
        codec = Codec.SNAPPY;
        byte[] entries = plain(chunk.entries());
        dictionary = new DictionaryPage(codec.compress(entries), entries.length, size, Encoding.PLAIN);
        encoding = Encoding.RLE_DICTIONARY;
        // Not every reader takes codes of no bits.
        return PackedBits.codes(
                levels, present(chunk.codes().values()), Math.max(1, BytesUtils.getWidthFromMaxInt(size - 1)));
    }
}
