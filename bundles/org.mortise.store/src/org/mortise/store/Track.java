package org.mortise.store;

import java.util.List;
import java.util.OptionalLong;

/**
 * How one object went through a job.
 *
 * @param fraction how much of its source has been read, from 0 to 1
 * @param read the rows read so far
 * @param bytes its size on disk, once it is loaded
 */
public record Track(String schema, String object, double fraction, long read, OptionalLong bytes, List<Span> spans) {
    public Track {
        spans = List.copyOf(spans);
    }
}
