package org.mortise.loader;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/**
 * What a job did: its tables in the order asked for, and the joins that it computed in the model's order.
 *
 * @param formulaErrors about formulas that queries cannot use, although their tables have data
 */
public record LoadReport(List<TableResult> tables, List<JoinResult> joins, List<String> formulaErrors, Duration time) {
    public LoadReport {
        tables = List.copyOf(tables);
        joins = List.copyOf(joins);
        formulaErrors = List.copyOf(formulaErrors);
    }

    public Outcome outcome() {
        return errors().isEmpty() ? Outcome.FINISHED : Outcome.FINISHED_WITH_ERRORS;
    }

    /** Each names its table, join or formula. */
    public List<String> errors() {
        List<String> errors = new ArrayList<>();
        for (TableResult result : tables) {
            if (result instanceof TableResult.Failed failed) {
                errors.add(failed.table().getName() + ": " + failed.error());
            }
        }
        for (JoinResult result : joins) {
            if (result instanceof JoinResult.Failed failed) {
                errors.add(failed.error());
            }
        }
        errors.addAll(formulaErrors);
        return errors;
    }
}
