package org.mortise.sources.text;

import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Consecutive rows of a text file, which can be read after the file is closed. */
public interface Slice {
    /** About how much of the file this covers; the slices of a file add up to its size. */
    long bytes();

    /** Whether it is known to have no rows. */
    boolean isEmpty();

    /** False only if the file's text here is known to lack this text. */
    default boolean mayHave(String text) {
        return true;
    }

    /** Hands over the rows in order, the malformed ones between the blocks. A block may be reused. */
    void forEachBlock(Consumer<Block> action, Consumer<MalformedRowException> malformed);

    /** Hands over the rows in order, up to any malformed one, which it throws. */
    default void forEachBlock(Consumer<Block> action) {
        forEachBlock(action, malformed -> {
            throw malformed;
        });
    }

    /** A row of the block being handed over, as the file has it. */
    default String textOf(Block block, int row) {
        return IntStream.range(0, block.width())
                .mapToObj(field -> block.string(row, field))
                .collect(Collectors.joining("\t"));
    }
}
