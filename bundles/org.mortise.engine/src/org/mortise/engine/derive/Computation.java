package org.mortise.engine.derive;

import java.util.List;
import org.mortise.engine.Crew;
import org.mortise.model.DataType;
import org.mortise.staging.Artefact;
import org.mortise.staging.keys.Secrets;

/** One definition bound to its inputs. Every run gives the same values, so its file can always be rebuilt. */
public sealed interface Computation permits FilteredRows, FormulaValues, JoinMatches {
    /**
     * See {@link Artefact#recipe()}.
     *
     * @throws org.mortise.model.MortiseException if an input is not there
     */
    String recipe();

    /** The types of the columns that it computes. */
    List<DataType> types();

    /** Which of its columns are encrypted even where the artefact as a whole is not. */
    default Secrets secrets() {
        return Secrets.NONE;
    }

    /** @throws RowFailure for the first row that has no value */
    Artefact run(String id, ColumnSink sink, Crew crew);
}
