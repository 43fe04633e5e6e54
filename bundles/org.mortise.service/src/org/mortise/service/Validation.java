package org.mortise.service;

import java.util.List;
import java.util.stream.Stream;
import org.mortise.dsl.Language;
import org.mortise.dsl.ParsedModel;
import org.mortise.dsl.Problem;
import org.mortise.dsl.SchemaText;
import org.mortise.dsl.edit.SqlColumns;
import org.mortise.loader.SqlDefinitions;
import org.mortise.model.depend.SqlReads;
import org.mortise.service.plans.PlanFaults;

/** The whole check of schema texts: the language's, and that of their SQL, schedules and mail. It reads no file. */
public final class Validation {
    private Validation() {}

    public static ParsedModel parse(List<SchemaText> texts) {
        ParsedModel model = SqlColumns.withFixes(Language.parse(texts, SqlDefinitions.READS), SqlDefinitions.READS);
        List<Problem> faults = model.hasErrors()
                ? List.of()
                : PlanFaults.of(model.schemas()).stream().map(Language::locate).toList();
        return faults.isEmpty()
                ? model
                : model.withProblems(Stream.concat(model.problems().stream(), faults.stream())
                        .toList());
    }

    /** What a diagram needs to show the objects that SQL reads. */
    public static SqlReads sqlReads() {
        return SqlDefinitions.READS;
    }
}
