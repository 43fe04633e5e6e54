package org.mortise.staging;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.mortise.staging.TableData.Segment;

/**
 * What has happened to a table's rows since they were last written whole.
 *
 * @param increments oldest first
 * @param gathered how many of the table's last rows were added by incremental loads, and not by the full one
 * @param rejects the rows set aside since the last full load, that one included; null if there are none
 * @param widths how many fields the rows of each extraction had, where only their order tells them apart; else 0
 */
public record History(
        List<Increment> increments, int gathered, Bookmark bookmark, Rejects rejects, List<Integer> widths) {
    public static final History NONE = new History(List.of(), 0, Bookmark.NONE, null, List.of());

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
        widths = widths == null ? List.of() : List.copyOf(widths);
    }

    public History with(Bookmark newBookmark) {
        return new History(increments, gathered, newBookmark, rejects, widths);
    }

    public History with(List<Increment> newIncrements) {
        return new History(newIncrements, gathered, bookmark, rejects, widths);
    }

    public History then(Increment increment) {
        return new History(
                Stream.concat(increments.stream(), Stream.of(increment)).toList(),
                gathered + increment.added(),
                bookmark,
                rejects,
                widths);
    }

    public History with(Rejects newRejects) {
        return new History(increments, gathered, bookmark, newRejects, widths);
    }

    public History withWidths(List<Integer> newWidths) {
        return new History(increments, gathered, bookmark, rejects, newWidths);
    }

    /** After the rows have been written whole again. */
    public History compacted(int stillGathered) {
        return new History(List.of(), stillGathered, bookmark, rejects, widths);
    }

    public Optional<Rejects> rejected() {
        return Optional.ofNullable(rejects);
    }

    public int rejectedRows() {
        return rejected().map(Rejects::rows).orElse(0);
    }
}
