package org.mortise.sources.detect;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.mortise.model.Cancellation;
import org.mortise.model.DataType;
import org.mortise.model.csv.Spelling;
import org.mortise.model.csv.TimePattern;
import org.mortise.sources.SourceFile;
import org.mortise.sources.text.Block;
import org.mortise.sources.text.Converter;
import org.mortise.sources.text.Slice;
import org.mortise.sources.text.TextFile;

/** Tells a row of totals from data that only looks like one, such as a firm called Total, by adding up the rest. */
final class TotalsRow {
    private static final double TOLERANCE = 1e-9;

    private final Converter converter;
    /** For each field; NaN once it has held something other than a number. */
    private final double[] sums;

    private final double[] last;

    private TotalsRow(char decimal, String thousands, int width) {
        List<String> nulls =
                Arrays.stream(NullWord.values()).map(NullWord::text).toList();
        converter = Converter.of(DataType.DOUBLE, new Spelling(decimal, thousands, nulls, TimePattern.ISO_TIME, false));
        sums = new double[width];
        last = new double[width];
    }

    /** Whether some number in the last row is the sum of those above it. */
    static boolean addsUp(SourceFile source, Layout layout, Cancellation cancellation) {
        try (TextFile file = layout.open(source)) {
            int width = file.header().names().size();
            List<TotalsRow> readings = List.of(new TotalsRow('.', ",' ", width), new TotalsRow(',', ".' ", width));
            for (Optional<Slice> chunk = file.next(); chunk.isPresent(); chunk = file.next()) {
                cancellation.check();
                chunk.get().forEachBlock(block -> readings.forEach(reading -> reading.add(block)));
            }
            return readings.stream()
                    .anyMatch(reading -> IntStream.range(0, width).anyMatch(reading::endsInItsSum));
        }
    }

    private void add(Block block) {
        for (int field = 0; field < sums.length; field++) {
            if (converter.convert(block, field, false).isPresent()) {
                sums[field] = Double.NaN;
                continue;
            }
            for (int row = 0; row < block.rows(); row++) {
                last[field] = Double.longBitsToDouble(converter.values().numbers()[row]);
                sums[field] += last[field];
            }
        }
    }

    private boolean endsInItsSum(int field) {
        return Math.abs(sums[field] - 2 * last[field]) < TOLERANCE * Math.abs(last[field]);
    }
}
