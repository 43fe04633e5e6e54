package org.mortise.engine.storage;

import java.util.Optional;
import org.mortise.model.plan.Definitions;
import org.mortise.model.schema.Table;
import org.mortise.staging.Artefact;
import org.mortise.staging.TableData;

/** What a snapshot, or a job that is under way, holds for a model. Any thread may ask. */
public interface Holdings {
    /** @throws org.mortise.model.NeedsLoadException unless the table's rows are staged as it now defines them */
    TableData dataOf(Table table);

    Optional<Artefact> artefact(String recipe);

    Definitions definitions();

    EngineFiles files();
}
