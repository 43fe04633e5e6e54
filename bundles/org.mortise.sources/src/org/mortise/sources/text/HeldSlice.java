package org.mortise.sources.text;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** Rows that one thread has had to take from their file in order, held for another to convert. */
public final class HeldSlice implements Slice {
    private final List<Block> blocks = new ArrayList<>(List.of(new Block()));
    private final Map<Block, MalformedRowException> following = new HashMap<>();
    private long earlierSize;
    private long bytes;

    /** The block to add the next row to. */
    public Block open() {
        if (blocks.getLast().isFull()) {
            startBlock();
        }
        return blocks.getLast();
    }

    /** Puts a fault in the place of the open row. */
    public void reject(MalformedRowException malformed) {
        blocks.getLast().dropOpenRow();
        following.put(blocks.getLast(), malformed);
        earlierSize += Block.LEAST_MEMORY;
        startBlock();
    }

    private void startBlock() {
        earlierSize += blocks.getLast().size();
        blocks.add(new Block());
    }

    /** About how many characters the rows have. */
    public long size() {
        return earlierSize + blocks.getLast().size();
    }

    /** Ends the slice, which covers so much of its file. */
    public Optional<Slice> covering(long fileBytes) {
        bytes = fileBytes;
        return Optional.of(this);
    }

    @Override
    public long bytes() {
        return bytes;
    }

    @Override
    public boolean isEmpty() {
        return size() == 0;
    }

    @Override
    public void forEachBlock(Consumer<Block> action, Consumer<MalformedRowException> malformed) {
        for (Block block : blocks) {
            action.accept(block);
            if (following.containsKey(block)) {
                malformed.accept(following.get(block));
            }
        }
    }
}
