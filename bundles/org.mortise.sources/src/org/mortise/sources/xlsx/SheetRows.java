package org.mortise.sources.xlsx;

import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.zip.ZipFile;
import javax.xml.stream.XMLStreamException;
import org.mortise.model.MortiseException;
import org.mortise.sources.SourceFile;
import org.mortise.sources.csv.Tokenizer;
import org.mortise.sources.text.Cell;

/** The rows of a sheet that are not blank, one after another. */
public final class SheetRows implements AutoCloseable {
    private static final int LETTERS = 26;

    private final Workbook workbook;
    private final String name;
    private final ZipFile archive;
    private final List<String> cells = new ArrayList<>();
    private final BitSet natives = new BitSet();
    private Part part;
    private long number;
    private int filled;
    private int uncomputed;

    /** @param sheet empty for the first */
    public SheetRows(Workbook workbook, String sheet) {
        this.workbook = workbook;
        String found = workbook.sheetNamed(sheet);
        SourceFile file = workbook.file();
        name = file.name() + "[" + found + "]";
        archive = file.readAs(Workbook.FORMAT, () -> new ZipFile(file.path().toFile()));
        try {
            part = file.readAs(Workbook.FORMAT, () -> new Part(file, archive, workbook.partOf(found)));
        } catch (MortiseException failure) {
            close();
            throw failure;
        }
    }

    /** What messages call the sheet. */
    public String name() {
        return name;
    }

    /** Tells whether there is another row. */
    public boolean next() {
        return workbook.file().readAs(Workbook.FORMAT, () -> {
            for (String element = part.next(); element != null; element = part.next()) {
                if (element.equals("row")) {
                    readRow();
                    if (filled > 0) {
                        return true;
                    }
                }
            }
            return false;
        });
    }

    private void readRow() throws XMLStreamException {
        String given = part.attribute("r");
        number = given.isEmpty() ? number + 1 : Long.parseLong(given);
        cells.clear();
        natives.clear();
        filled = 0;
        uncomputed = -1;
        int column = -1;
        for (String element = part.nextIn("row"); element != null; element = part.nextIn("row")) {
            if (element.equals("c")) {
                String address = part.attribute("r");
                column = address.isEmpty() ? column + 1 : columnOf(address);
                readCell(column);
            }
        }
    }

    private static int columnOf(String address) {
        int column = 0;
        for (int i = 0; i < address.length() && Character.isLetter(address.charAt(i)); i++) {
            column = Math.multiplyExact(column, LETTERS) + Character.toUpperCase(address.charAt(i)) - 'A' + 1;
        }
        return column - 1;
    }

    private void readCell(int column) throws XMLStreamException {
        String type = part.attribute("t");
        String style = part.attribute("s");
        String stored = "";
        boolean formula = false;
        for (String element = part.nextIn("c"); element != null; element = part.nextIn("c")) {
            formula |= element.equals("f");
            if (element.equals("is")) {
                stored = part.richText();
            } else if (element.equals("v")) {
                stored = Part.unescaped(part.text());
            }
        }
        if (!stored.isEmpty()) {
            put(column, type, stored, style);
        } else if (formula && !type.equals("str") && !type.equals("inlineStr")) {
            uncomputed = column;
            put(column, "=", false);
        }
    }

    private void put(int column, String type, String stored, String style) {
        switch (type) {
            case "s" -> put(column, workbook.string(Integer.parseInt(stored.strip())), false);
            case "b" -> put(column, Boolean.toString(Set.of("1", "true").contains(stored.strip())), true);
            case "d" -> put(column, stored, true);
            case "", "n" -> {
                NumberStyle format = workbook.style(style.isEmpty() ? 0 : Integer.parseInt(style));
                put(column, format.text(stored.strip(), workbook.isFrom1904()), format.digits() == 0);
            }
            default -> put(column, stored, false);
        }
    }

    private void put(int column, String text, boolean isNative) {
        if (column >= Tokenizer.MAX_COLUMNS) {
            throw new MortiseException(name + ":" + number + ": the row has more than the limit of 10,000 fields");
        }
        while (cells.size() <= column) {
            cells.add("");
        }
        cells.set(column, text);
        natives.set(column, isNative);
        filled += text.isBlank() ? 0 : 1;
    }

    /** As the sheet shows it, from 1. */
    public long number() {
        return number;
    }

    /** Up to the last that has a value. The list is reused. */
    public List<String> cells() {
        return cells;
    }

    int filled() {
        return filled;
    }

    Cell kind(int column) {
        return natives.get(column) ? Cell.NATIVE : Cell.PLAIN;
    }

    /** The column of a formula whose result was not saved, or -1. */
    int uncomputed() {
        return uncomputed;
    }

    double fraction() {
        return part.fraction();
    }

    @Override
    public void close() {
        try {
            archive.close();
        } catch (IOException failure) {
            throw workbook.file().unreadable(failure);
        }
    }
}
