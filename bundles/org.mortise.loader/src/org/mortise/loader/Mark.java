package org.mortise.loader;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.BitSet;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.mortise.engine.column.StoredColumn;
import org.mortise.engine.eval.Kernels;
import org.mortise.engine.index.KeyColumns;
import org.mortise.engine.vector.BytesVector;
import org.mortise.engine.vector.ExactVector;
import org.mortise.engine.vector.Kernel;
import org.mortise.engine.vector.RealVector;
import org.mortise.engine.vector.Rows;
import org.mortise.engine.vector.Vector;
import org.mortise.model.DataType;
import org.mortise.model.term.Term;
import org.mortise.sources.Watermark;

/** One value of the column that a watermark follows. */
record Mark(DataType type, Vector value) {
    static Mark of(DataType type, BigInteger number) {
        ExactVector value = new ExactVector();
        value.appendWide(number.shiftRight(Long.SIZE).longValue(), number.longValue());
        value.tighten();
        return new Mark(type, value);
    }

    static Mark of(DataType type, long number) {
        return of(type, BigInteger.valueOf(number));
    }

    static Mark of(Instant instant) {
        return of(DataType.TIMESTAMPTZ, ChronoUnit.MICROS.between(Instant.EPOCH, instant));
    }

    static Mark parse(DataType type, String text) {
        Vector value = Vector.of(type);
        switch (value) {
            case ExactVector _ -> {
                return of(type, new BigInteger(text));
            }
            case RealVector reals -> reals.append(Double.parseDouble(text));
            case BytesVector bytes -> bytes.append(text);
        }
        return new Mark(type, value);
    }

    /** As {@link #parse} reads it. */
    String text() {
        return switch (value) {
            case ExactVector exact -> exact.bigInteger(0).toString();
            case RealVector reals -> Double.toString(reals.values()[0]);
            case BytesVector bytes -> bytes.string(0);
        };
    }

    /** The highest value of one column. Nothing if it has only nulls. */
    static Optional<Mark> highest(KeyColumns column) {
        return extreme(column, 1);
    }

    static Optional<Mark> lowest(KeyColumns column) {
        return extreme(column, -1);
    }

    private static Optional<Mark> extreme(KeyColumns column, int sign) {
        DataType type = column.types().getFirst();
        if (column.columns().getFirst() instanceof StoredColumn.Narrow narrow && narrow.nullCount() < column.rows()) {
            return Optional.of(of(type, sign > 0 ? narrow.max() : narrow.min()));
        }
        Vector best = Vector.of(type);
        forEachValue(column, (values, i, _) -> {
            boolean usable = !(values instanceof RealVector reals) || Double.isFinite(reals.values()[i]);
            if (usable && (best.size() == 0 || sign * values.compare(i, best, 0) > 0)) {
                best.clear();
                best.append(values, i);
            }
        });
        return best.size() == 0 ? Optional.empty() : Optional.of(new Mark(type, best));
    }

    /** The rows of one column whose values are less than this. A null is not. */
    BitSet rowsBelow(KeyColumns column) {
        BitSet below = new BitSet();
        forEachValue(column, (values, i, row) -> {
            if (values.compare(i, value, 0) < 0) {
                below.set(row);
            }
        });
        return below;
    }

    private interface ValueVisitor {
        void visit(Vector values, int position, int row);
    }

    private static void forEachValue(KeyColumns column, ValueVisitor visitor) {
        Kernel reader = column.columns().getFirst().reader();
        Rows rows = new Rows();
        for (int first = 0; first < column.rows(); first += Rows.BATCH) {
            Vector values = reader.evaluate(rows.setRun(first, Math.min(Rows.BATCH, column.rows() - first)));
            for (int i = 0; i < rows.count(); i++) {
                if (!values.isNull(i)) {
                    visitor.visit(values, i, first + i);
                }
            }
        }
    }

    Mark max(Mark other) {
        return value.compare(0, other.value, 0) >= 0 ? this : other;
    }

    /** A number made smaller by at least an amount, or a date or time by days or microseconds. Text stays. */
    Mark minus(BigDecimal amount) {
        return switch (value) {
            case ExactVector exact ->
                of(
                        type,
                        exact.bigInteger(0)
                                .subtract(amount.movePointRight(type.scale())
                                        .setScale(0, RoundingMode.CEILING)
                                        .toBigInteger()));
            case RealVector reals -> parse(type, Double.toString(reals.values()[0] - amount.doubleValue()));
            case BytesVector _ -> this;
        };
    }

    /** The next lower value. */
    Mark previous() {
        return value instanceof RealVector reals
                ? parse(type, Double.toString(Math.nextDown(reals.values()[0])))
                : minus(BigDecimal.ONE.movePointLeft(type.scale()));
    }

    /** @param earlier gives a timestamp from one in slot 0 */
    Mark shifted(Term earlier) {
        long unit = type.equals(DataType.DATE) ? TimeUnit.DAYS.toMicros(1) : 1;
        Vector start = of(DataType.TIMESTAMP, number() * unit).value();
        Vector shifted = Kernels.compile(
                        earlier, term -> term instanceof Term.Slot ? Optional.of(start.reader()) : Optional.empty())
                .evaluate(new Rows().setRun(0, 1));
        return of(type, Math.floorDiv(((ExactVector) shifted).values()[0], unit));
    }

    private long number() {
        return ((ExactVector) value).values()[0];
    }

    Watermark asWatermark() {
        return switch (type.kind()) {
            case INT, LONG, DECIMAL, DOUBLE ->
                new Watermark.OfNumber(new BigDecimal(text()).movePointLeft(type.scale()));
            case DATE -> new Watermark.OfDate(LocalDate.ofEpochDay(number()));
            case TIMESTAMP -> new Watermark.OfTimestamp(LocalDateTime.ofInstant(instant(), ZoneOffset.UTC));
            case TIMESTAMPTZ -> new Watermark.OfInstant(instant());
            case TEXT -> new Watermark.OfText(text());
            case BOOLEAN, TIME, BINARY, JSON -> throw new IllegalStateException(type + " is no type for a watermark");
        };
    }

    private Instant instant() {
        return Instant.EPOCH.plus(number(), ChronoUnit.MICROS);
    }
}
