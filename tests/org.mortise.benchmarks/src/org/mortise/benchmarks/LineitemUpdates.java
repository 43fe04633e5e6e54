package org.mortise.benchmarks;

import java.io.BufferedWriter;
import java.io.IOException;
import java.lang.foreign.Arena;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;

/** Writes update files for {@code lineitem}: changed versions of rows from all over the table, and some new lines. */
final class LineitemUpdates implements AutoCloseable {
    private static final int LINE_NUMBER = 3;
    private static final int QUANTITY = 4;
    private static final int LINES_PER_ORDER = 4;

    private final Arena arena = Arena.ofConfined();
    private final Lines lineitem;
    private final Lines orders;
    private final int newRows;
    private final boolean oldOrders;

    /** @param oldOrders whether new lines belong to orders from all over their table, and not to new ones */
    LineitemUpdates(TpchFiles files, double newShare, boolean oldOrders) throws IOException {
        lineitem = new Lines(files.of("lineitem"), arena);
        orders = new Lines(files.of("orders"), arena);
        newRows = (int) (rowsEach() * newShare);
        this.oldOrders = oldOrders;
    }

    /** One hundredth of the table. */
    int rowsEach() {
        return lineitem.rows() / 100;
    }

    /** The same round always gives the same files. */
    void write(int round, Path linesFile, Path ordersFile) throws IOException {
        Random random = new Random(round);
        int[] lines =
                random.ints(1, lineitem.rows() + 1).distinct().limit(rowsEach()).toArray();
        Arrays.sort(lines, 0, lines.length - newRows);
        long order = Long.parseLong(orders.get(orders.rows()).split(",")[0]) + (round - 1L) * newRows;
        try (BufferedWriter out = Files.newBufferedWriter(linesFile);
                BufferedWriter newOrders = Files.newBufferedWriter(ordersFile)) {
            out.write(lineitem.get(0));
            newOrders.write(orders.get(0));
            for (int i = 0; i < lines.length; i++) {
                String[] fields = lineitem.get(lines[i]).split(",", QUANTITY + 2);
                fields[QUANTITY] = Integer.toString(1 + random.nextInt(50));
                int added = i - (lines.length - newRows);
                if (added >= 0 && oldOrders) {
                    fields[LINE_NUMBER] = round + fields[LINE_NUMBER];
                } else if (added >= 0) {
                    if (added % LINES_PER_ORDER == 0) {
                        newOrders.write(++order + ","
                                + orders.get(1 + random.nextInt(orders.rows())).split(",", 2)[1]);
                    }
                    fields[0] = Long.toString(order);
                    fields[LINE_NUMBER] = Integer.toString(1 + added % LINES_PER_ORDER);
                }
                out.write(String.join(",", fields));
            }
        }
    }

    @Override
    public void close() {
        arena.close();
    }
}
