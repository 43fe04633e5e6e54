package org.mortise.sources;

import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;

/** The value that an incremental query gets for each {@code ?}. */
public sealed interface Watermark {
    record OfNumber(BigDecimal value) implements Watermark {}

    record OfText(String value) implements Watermark {}

    record OfDate(LocalDate value) implements Watermark {}

    record OfTime(LocalTime value) implements Watermark {}

    record OfTimestamp(LocalDateTime value) implements Watermark {}

    record OfInstant(Instant value) implements Watermark {}
}
