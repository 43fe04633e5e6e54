package org.mortise.testing.files;

import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.util.Arrays;
import java.util.List;
import java.util.stream.LongStream;

/**
 * A row that every sample file holds, made from its number alone.
 *
 * @param note null in every seventh
 */
public record Order(
        long id,
        long customer,
        LocalDate placed,
        LocalDateTime changed,
        BigDecimal amount,
        String status,
        String note) {
    public static final List<String> NAMES =
            List.of("id", "customer_id", "placed", "changed", "amount", "status", "note");

    private static final List<String> STATUSES = List.of("new", "paid", "sent", "zurück");

    /** The hour that follows does not exist in Berlin, and later ones not in New York. */
    private static final LocalDateTime START = LocalDateTime.of(2024, 3, 31, 1, 59, 59);

    /** @param id from 1 */
    public static Order of(long id) {
        long mixed = id * 2_654_435_761L % 1_000_003;
        return new Order(
                id,
                mixed % 5000 + 1,
                LocalDate.ofEpochDay(mixed % 25_000 - 3000),
                START.plusSeconds(id * 37),
                BigDecimal.valueOf(mixed * 10 + 1 - 50_000, 2),
                STATUSES.get((int) (mixed % STATUSES.size())),
                id % 7 == 0 ? null : "box-" + mixed);
    }

    public static Iterable<Order> first(long count) {
        return () -> LongStream.rangeClosed(1, count).mapToObj(Order::of).iterator();
    }

    /** The values as text, with this word for null. */
    public List<String> cells(String absent) {
        return Arrays.asList(
                Long.toString(id),
                Long.toString(customer),
                placed.toString(),
                DateTimeFormatter.ISO_LOCAL_DATE_TIME.format(changed),
                amount.toPlainString(),
                status,
                note == null ? absent : note);
    }
}
