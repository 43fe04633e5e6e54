package org.mortise.dsl.validation;

import java.util.ArrayList;
import java.util.List;
import org.mortise.dsl.scoping.AnalysisColumns;
import org.mortise.model.ModelException;
import org.mortise.model.Schemas;
import org.mortise.model.depend.Dependencies;
import org.mortise.model.depend.SqlReads;
import org.mortise.model.schema.AllColumns;
import org.mortise.model.schema.Analysis;
import org.mortise.model.schema.Schema;
import org.mortise.model.schema.Selection;

/** The faults that show only in a project as a whole, once all its names link and all its columns have types. */
public final class DefinitionFaults {
    private DefinitionFaults() {}

    public static List<ModelException> of(List<Schema> schemas) {
        List<ModelException> faults = new ArrayList<>();
        Schemas.tablesOf(schemas).forEach(table -> {
            if (table instanceof Analysis analysis) {
                analysis.getQuery().getSelections().stream()
                        .filter(selection -> AnalysisColumns.nameOf(selection).isEmpty())
                        .forEach(selection -> faults.add(unnamed(selection)));
            }
        });
        schemas.stream().flatMap(PresentationFaults::of).forEach(faults::add);
        return faults.isEmpty() ? new Dependencies(schemas, SqlReads.NONE).faults() : faults;
    }

    private static ModelException unnamed(Selection selection) {
        return new ModelException(
                selection,
                selection instanceof AllColumns
                        ? "an analysis lists its columns, so that they never change unseen"
                        : "this becomes a column, so give it a name with as");
    }
}
