package org.mortise.staging;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.mortise.model.DataType;
import org.mortise.model.Schemas;
import org.mortise.model.csv.CsvOptions;
import org.mortise.model.csv.Span;
import org.mortise.model.schema.Analysis;
import org.mortise.model.schema.Column;
import org.mortise.model.schema.OptionKind;
import org.mortise.model.schema.ReadOption;
import org.mortise.model.schema.SchemaFactory;
import org.mortise.model.schema.Table;
import org.mortise.model.schema.TypeKind;

/**
 * All that decides which values a column has, given its table's rows, and how they are kept.
 *
 * @param name the column's name in the source; {@code column3} for the third field of a file with no header, or the
 *     third result of an analysis
 */
public record ColumnOrigin(String name, String type, int precision, int scale, List<Origin.Option> options) {
    private static final Origin.Option ENCRYPTED = new Origin.Option("encrypted", "");

    public ColumnOrigin {
        Objects.requireNonNull(name);
        Objects.requireNonNull(TypeKind.get(type));
        options = List.copyOf(options);
    }

    /** @throws IllegalArgumentException for a formula, which is never staged */
    public static ColumnOrigin of(Column column) {
        if (Schemas.isFormula(column)) {
            throw new IllegalArgumentException("the formula " + column.getName() + " has no origin");
        }
        DataType type = DataType.of(column);
        List<Origin.Option> options = new ArrayList<>(Origin.Option.of(column.getOptions()));
        if (column.isEncrypted()) {
            options.add(ENCRYPTED);
        }
        return new ColumnOrigin(nameOf(column), type.kind().getLiteral(), type.precision(), type.scale(), options);
    }

    private static String nameOf(Column column) {
        Table table = Schemas.tableOf(column);
        if (table.isManaged()) {
            return Schemas.sourceNameOf(column).toLowerCase(Locale.ROOT);
        }
        if (CsvOptions.number(column.getOptions(), OptionKind.WIDTH).isPresent()) {
            return "position" + (Span.of(Schemas.tableOf(column)).get(column).start() + 1);
        }
        return table instanceof Analysis || CsvOptions.goesByPosition(column)
                ? "column" + (Schemas.storedColumnsOf(table).indexOf(column) + 1)
                : Schemas.sourceNameOf(column);
    }

    public DataType dataType() {
        return new DataType(TypeKind.get(type), precision, scale);
    }

    public boolean isEncrypted() {
        return options.contains(ENCRYPTED);
    }

    /** The options as a schema holds them. */
    public List<ReadOption> readOptions() {
        return options.stream()
                .filter(option -> !option.equals(ENCRYPTED))
                .map(ColumnOrigin::readOption)
                .toList();
    }

    private static ReadOption readOption(Origin.Option stored) {
        ReadOption option = SchemaFactory.eINSTANCE.createReadOption();
        option.setKind(OptionKind.get(stored.name()));
        if (option.getKind() == OptionKind.POSITION || option.getKind() == OptionKind.WIDTH) {
            option.setNumber(Integer.parseInt(stored.value()));
        } else if (option.getKind() != OptionKind.TRIM) {
            option.setText(stored.value());
        }
        return option;
    }

    String digest() {
        return Digests.of(name, type, precision + "," + scale, Digests.ofOptions(options));
    }
}
