package org.mortise.service;

import java.util.List;
import java.util.Map;
import org.mortise.dsl.SchemaText;
import org.mortise.dsl.TextEdit;
import org.mortise.service.inspect.Drift;

/** Compares tables with what their sources have become. Only tables that differ are in a result. */
public interface SourceChecks {
    /** How many rows are tried. Where the first show a difference in a file, its types still come from all. */
    enum Depth {
        FIRST_ROWS,
        ALL_ROWS
    }

    /** @param edits by file; they keep what the user has edited */
    record Redetection(List<Drift> drifts, Map<String, List<TextEdit>> edits) {}

    /** Compares a target with all rows of its sources, and with its loaded data. It changes nothing. */
    List<Drift> check(Call call, List<SchemaText> draft, String target);

    /** The changes in a target's sources, and the edits that bring them into a draft. */
    Redetection redetect(Call call, List<SchemaText> draft, String target, Depth depth);

    /** Makes those edits in the schema files, without saving a version. */
    Redetection redetectFiles(Call call, String target);
}
