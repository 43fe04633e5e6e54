package org.mortise.sources.typed;

import java.util.List;
import org.mortise.model.DataType;
import org.mortise.model.Schemas;
import org.mortise.model.csv.CsvOptions;
import org.mortise.model.csv.Spelling;
import org.mortise.model.schema.Column;
import org.mortise.model.schema.FileExtraction;
import org.mortise.model.schema.SchemaFactory;

/**
 * What a column asks of its values. Unlike the model, it may be shared by threads.
 *
 * @param spelling how those values are written that the source has as text
 */
public record Target(String name, DataType type, boolean required, Spelling spelling) {
    public static List<Target> of(List<Column> columns) {
        return of(SchemaFactory.eINSTANCE.createFileExtraction(), columns);
    }

    public static List<Target> of(FileExtraction extraction, List<Column> columns) {
        return columns.stream()
                .map(column -> new Target(
                        column.getName(),
                        DataType.of(column),
                        Schemas.isRequired(column),
                        CsvOptions.spellingOf(extraction, column)))
                .toList();
    }
}
