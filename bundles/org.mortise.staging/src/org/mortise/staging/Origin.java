package org.mortise.staging;

import java.util.Comparator;
import java.util.List;
import org.mortise.model.Schemas;
import org.mortise.model.schema.FileExtraction;
import org.mortise.model.schema.FolderSource;
import org.mortise.model.schema.KeepLast;
import org.mortise.model.schema.ReadOption;
import org.mortise.model.schema.Table;

/**
 * All that decides which rows a table has. No name from the model is part of it, so renaming needs no load.
 *
 * @param source the folder as the schema writes it, so that a project can be moved
 * @param keepBy null unless the table says {@code keep last by}
 */
public record Origin(
        String kind,
        String source,
        String path,
        List<Option> options,
        List<ColumnOrigin> key,
        boolean keepLast,
        ColumnOrigin keepBy) {
    public record Option(String name, String value) {
        /** In the order of their names. Options of one name keep their order, which may matter. */
        static List<Option> of(List<ReadOption> options) {
            return options.stream()
                    .map(option -> new Option(
                            option.getKind().getLiteral(),
                            option.getText() == null ? Integer.toString(option.getNumber()) : option.getText()))
                    .sorted(Comparator.comparing(Option::name))
                    .toList();
        }
    }

    public Origin {
        options = List.copyOf(options);
        key = List.copyOf(key);
    }

    public static Origin of(Table table) {
        FileExtraction extraction = (FileExtraction) table.getExtractions().getFirst();
        KeepLast keep = table.getKeep();
        return new Origin(
                "csv",
                ((FolderSource) extraction.getSource()).getPath(),
                extraction.getPath(),
                Option.of(extraction.getOptions()),
                Schemas.keyOf(table).stream()
                        .map(ColumnOrigin::of)
                        .sorted(Comparator.comparing(ColumnOrigin::name).thenComparing(ColumnOrigin::type))
                        .toList(),
                keep != null,
                keep == null || keep.getBy() == null ? null : ColumnOrigin.of(keep.getBy()));
    }
}
