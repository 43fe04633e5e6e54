package org.mortise.engine.derive;

import java.util.List;
import org.mortise.engine.Crew;
import org.mortise.model.DataType;
import org.mortise.model.schema.Table;
import org.mortise.model.term.Term;
import org.mortise.staging.Artefact;

/**
 * The values of a formula column.
 *
 * @param encrypted whether the column says so itself; what it reads has other ids when that is encrypted
 */
public record FormulaValues(Inputs inputs, Table table, Term formula, boolean encrypted) implements Computation {
    @Override
    public String recipe() {
        return "formula " + inputs.idOf(table) + " " + Recipes.of(formula, inputs) + (encrypted ? " encrypted" : "");
    }

    @Override
    public List<DataType> types() {
        return List.of(formula.type());
    }

    @Override
    public Artefact run(String id, ColumnSink sink, Crew crew) {
        RowTerms terms = new RowTerms(inputs, table, crew);
        Parts.evaluate(() -> terms.kernel(formula), formula.type(), terms.rowCount(), sink, crew);
        return Artefact.of(id, recipe(), terms.rowCount());
    }
}
