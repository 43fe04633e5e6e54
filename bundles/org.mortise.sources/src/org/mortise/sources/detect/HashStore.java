package org.mortise.sources.detect;

import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.LongPredicate;
import java.util.stream.Collectors;
import org.mortise.model.Cancellation;
import org.mortise.model.MortiseException;
import org.mortise.model.schema.TypeKind;
import org.mortise.sources.text.Slice;
import org.mortise.sources.text.TextFile;
import org.mortise.sources.text.Values;

/**
 * Hashes of the columns that could be keys or joins, kept in a temporary file. Any number of
 * candidates can then be tested in bounded memory, without parsing a file again.
 */
final class HashStore implements AutoCloseable {
    private final Cancellation cancellation;
    private final FileChannel channel;

    /** The hash of a number gives it away, and its column may be one that is encrypted. */
    private final Scrambler scrambler = new Scrambler();

    private final Map<ColumnDraft, List<Slab>> slabs = new HashMap<>();
    private final Set<ColumnDraft> complete = new HashSet<>();
    private final Map<ColumnProfile, List<Slab>> early = new HashMap<>();
    private final Map<ColumnProfile, Set<TypeKind>> earlyKinds = new HashMap<>();
    private ByteBuffer buffer = ByteBuffer.allocate(0);
    private long size;

    /** The hashes of one column in one chunk. */
    private record Slab(long position, int rows) {}

    HashStore(Cancellation cancellation) {
        this.cancellation = cancellation;
        try {
            channel = FileChannel.open(
                    Files.createTempFile("mortise-", ".hashes"),
                    StandardOpenOption.READ,
                    StandardOpenOption.WRITE,
                    StandardOpenOption.DELETE_ON_CLOSE);
        } catch (IOException failure) {
            throw unusable(failure);
        }
    }

    /** Hashes all rows of the likely columns, and the first chunk of the other possible ones. */
    void add(TableDraft table, List<ColumnDraft> likely, Scanner scanner) {
        List<ColumnDraft> possible =
                table.columns().stream().filter(ColumnDraft::canIdentify).toList();
        boolean small = table.profile().isSmall();
        complete.addAll(small ? possible : likely);
        possible.forEach(column -> slabs.put(column, new ArrayList<>()));
        Map<Boolean, List<ColumnDraft>> known = likely.stream()
                .collect(Collectors.partitioningBy(column -> early.containsKey(column.profile())
                        && EarlyHashes.hold(column, earlyKinds.get(column.profile()))));
        List<ColumnDraft> unknown = known.get(false);
        try (TextFile file = table.layout().open(table.file())) {
            scanner.scan(
                    table.file(),
                    file,
                    unknown.isEmpty() ? 1 : Long.MAX_VALUE,
                    (chunk, first) -> hash(file, chunk, first ? possible : unknown),
                    hashers ->
                            hashers.forEach(hasher -> slabs.get(hasher.column()).add(write(hasher.hashes()))));
        }
        known.get(true).forEach(column -> slabs.get(column).addAll(early.get(column.profile())));
    }

    /** Keeps what the first pass has hashed of a column in the next chunk. It leaves out the first chunk. */
    void addEarly(ColumnProfile column, EarlyHashes hashes) {
        early.computeIfAbsent(column, _ -> new ArrayList<>()).add(write(hashes.hashes()));
        earlyKinds.computeIfAbsent(column, _ -> new HashSet<>()).addAll(hashes.kinds());
    }

    /** Adds the hashes of a column's next rows. */
    void add(ColumnDraft column, Values values) {
        ValueHasher hasher = new ValueHasher(column);
        hasher.add(values);
        slabs.computeIfAbsent(column, _ -> new ArrayList<>()).add(write(hasher.hashes()));
    }

    /** Says which columns have had all their rows added, and which only their first. */
    void finish(List<ColumnDraft> possible, List<ColumnDraft> whole) {
        possible.forEach(column -> slabs.putIfAbsent(column, new ArrayList<>()));
        complete.addAll(whole);
    }

    private static List<ValueHasher> hash(TextFile file, Slice chunk, List<ColumnDraft> columns) {
        List<ValueHasher> hashers = columns.stream().map(ValueHasher::new).toList();
        chunk.forEachBlock(block -> hashers.forEach(hasher -> hasher.add(file, block)));
        return hashers;
    }

    /** Whether all rows of these columns were hashed. */
    boolean isComplete(List<ColumnDraft> columns) {
        return complete.containsAll(columns);
    }

    /** Visits the rows without a null in these columns while the visitor says true; tells whether it always did. */
    boolean allMatch(List<ColumnDraft> columns, LongPredicate visitor) {
        int count = columns.stream()
                .mapToInt(column -> slabs.getOrDefault(column, List.of()).size())
                .min()
                .orElseThrow();
        for (int slab = 0; slab < count; slab++) {
            cancellation.check();
            long[] hashes = read(slabs.get(columns.getFirst()).get(slab));
            for (ColumnDraft column : columns.subList(1, columns.size())) {
                long[] more = read(slabs.get(column).get(slab));
                for (int row = 0; row < hashes.length; row++) {
                    boolean isNull = hashes[row] == ValueHasher.NULL || more[row] == ValueHasher.NULL;
                    hashes[row] = isNull ? ValueHasher.NULL : ValueHasher.combine(hashes[row], more[row]);
                }
            }
            for (long hash : hashes) {
                if (hash != ValueHasher.NULL && !visitor.test(hash)) {
                    return false;
                }
            }
        }
        return true;
    }

    private Slab write(LongArrayList hashes) {
        Slab slab = new Slab(size, hashes.size());
        ByteBuffer bytes = buffer(hashes.size());
        bytes.asLongBuffer().put(hashes.elements(), 0, hashes.size());
        scrambler.apply(bytes.array(), bytes.limit(), size);
        try {
            while (bytes.hasRemaining()) {
                size += channel.write(bytes, size);
            }
            return slab;
        } catch (IOException failure) {
            throw unusable(failure);
        }
    }

    private long[] read(Slab slab) {
        ByteBuffer bytes = buffer(slab.rows());
        try {
            while (bytes.hasRemaining()) {
                if (channel.read(bytes, slab.position() + bytes.position()) < 0) {
                    throw new EOFException("it was cut short");
                }
            }
        } catch (IOException failure) {
            throw unusable(failure);
        }
        scrambler.apply(bytes.array(), bytes.limit(), slab.position());
        long[] hashes = new long[slab.rows()];
        bytes.flip().asLongBuffer().get(hashes);
        return hashes;
    }

    private ByteBuffer buffer(int rows) {
        if (buffer.capacity() < rows * Long.BYTES) {
            buffer = ByteBuffer.allocate(2 * rows * Long.BYTES).order(ByteOrder.nativeOrder());
        }
        return buffer.clear().limit(rows * Long.BYTES);
    }

    private static MortiseException unusable(IOException failure) {
        return new MortiseException(
                "cannot use a temporary file in " + System.getProperty("java.io.tmpdir") + ": " + failure.getMessage(),
                failure);
    }

    @Override
    public void close() {
        try {
            channel.close();
        } catch (IOException failure) {
            throw unusable(failure);
        }
    }
}
