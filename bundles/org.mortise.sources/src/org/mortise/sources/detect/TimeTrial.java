package org.mortise.sources.detect;

import java.util.Optional;
import org.mortise.model.DataType;
import org.mortise.model.csv.TimePattern;
import org.mortise.model.csv.TimePattern.Part;
import org.mortise.sources.text.TimeParser;

/** Tries a column as dates or times in one pattern. */
final class TimeTrial extends Trial {
    /** Anything shorter, such as 3:10, is as often a duration or a score. */
    private static final int CLEAR_TIME_LENGTH = "09:30".length();

    private final TimePattern pattern;
    private final TimeParser spelled;
    private final TimeParser iso;
    private long natives;
    private long withTime;
    private long withOffset;
    private int longest;

    TimeTrial(TimePattern pattern, TimeParser spelled, TimeParser iso) {
        this.pattern = pattern;
        this.spelled = spelled;
        this.iso = iso;
    }

    @Override
    boolean accepts(char[] text, int from, int to, boolean isNative) {
        TimeParser time = isNative ? iso : spelled;
        if (!time.parse(text, from, to)) {
            return false;
        }
        natives += isNative ? 1 : 0;
        withTime += time.hasTime() ? 1 : 0;
        withOffset += time.hasOffset() ? 1 : 0;
        longest = Math.max(longest, to - from);
        return true;
    }

    void add(TimeTrial later) {
        addCounts(later);
        natives += later.natives;
        withTime += later.withTime;
        withOffset += later.withOffset;
        longest = Math.max(longest, later.longest);
    }

    /** Whether no value is text, so that every pattern fits. */
    boolean isAllNative() {
        return natives == fits();
    }

    TimePattern pattern() {
        return pattern;
    }

    boolean lacksCentury() {
        return pattern.steps().stream().anyMatch(step -> step.part() == Part.SHORT_YEAR);
    }

    boolean mixesOffsets() {
        return withOffset > 0 && withOffset < fits();
    }

    Optional<DataType> type() {
        if (!pattern.hasDate()) {
            return Optional.of(DataType.TIME).filter(_ -> withOffset == 0 && longest >= CLEAR_TIME_LENGTH);
        }
        if (withOffset > 0) {
            return Optional.of(DataType.TIMESTAMPTZ).filter(_ -> !mixesOffsets());
        }
        return Optional.of(withTime > 0 ? DataType.TIMESTAMP : DataType.DATE);
    }
}
