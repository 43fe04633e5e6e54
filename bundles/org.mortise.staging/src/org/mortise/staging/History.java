package org.mortise.staging;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.mortise.staging.TableData.Segment;

/**
 * What has happened to a table's rows since they were last written whole.
 *
 * @param increments oldest first
 * @param gathered how many of the table's last rows were added by incremental loads, and not by the full one
 */
public record History(List<Increment> increments, int gathered, Bookmark bookmark) {
    public static final History NONE = new History(List.of(), 0, Bookmark.NONE);

    /**
     * Rows that replace others in their place, or follow the last.
     *
     * @param places files that list the row number that each live row of the segments takes, which marks the row that
     *     had it as superseded; none if all rows are added in their order
     * @param added by how many rows the table grows
     */
    public record Increment(List<Segment> segments, List<StagedFile> places, int added) {
        public Increment {
            segments = List.copyOf(segments);
            places = List.copyOf(places);
        }

        public int rows() {
            return Math.toIntExact(
                    segments.stream().mapToLong(Segment::liveRows).sum());
        }
    }

    public History {
        increments = List.copyOf(increments);
        Objects.requireNonNull(bookmark);
    }

    public History with(Bookmark newBookmark) {
        return new History(increments, gathered, newBookmark);
    }

    public History with(List<Increment> newIncrements) {
        return new History(newIncrements, gathered, bookmark);
    }

    public History then(Increment increment) {
        return new History(
                Stream.concat(increments.stream(), Stream.of(increment)).toList(),
                gathered + increment.added(),
                bookmark);
    }
}
