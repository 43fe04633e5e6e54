package org.mortise.service.impact;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.mortise.dsl.SchemaText;
import org.mortise.dsl.TextEdit;
import org.mortise.service.Call;
import org.mortise.service.JobResult;

/** What changes cost, and the care of data. Targets and drafts are those of {@link org.mortise.service.Service}. */
public interface Impacts {
    /** Compares what a save would now promote with the saved version and the stored data. It changes nothing. */
    Plan plan(Call call);

    /** The saved objects that wait for a load, or have columns that are null until the next. */
    List<Mark> marks(Call call);

    /** Saves the schema files, and runs the loads that are then due as one job. */
    Applied apply(Call call, Optional<String> versionName);

    /** Runs the loads that the saved version waits for. Nothing if there are none. */
    Optional<JobResult> loadMarked(Call call);

    /** What depends on these objects and columns, each a target or a target followed by {@code .COLUMN}. */
    List<Dependent> dependents(Call call, List<SchemaText> draft, List<String> names);

    /** Adds the rows of a file to a managed table, which is built first if need be. A bad row fails the whole file. */
    JobResult fill(Call call, Fill fill);

    /** Builds a managed table anew with no rows, after asking. Any other table is loaded in full. */
    JobResult dropData(Call call, String table);

    /** The edits, by file, that give a table of the draft the columns and key of its stored data. */
    Map<String, List<TextEdit>> schemaFromData(Call call, List<SchemaText> draft, String table);

    /** Makes those edits in the schema's file, without saving a version. Returns the file's name. */
    String takeSchemaFromData(Call call, String table);
}
