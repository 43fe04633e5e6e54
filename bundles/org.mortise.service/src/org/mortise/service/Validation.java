package org.mortise.service;

import java.util.List;
import org.mortise.dsl.Language;
import org.mortise.dsl.ParsedModel;
import org.mortise.dsl.SchemaText;
import org.mortise.dsl.edit.SqlColumns;
import org.mortise.loader.SqlDefinitions;
import org.mortise.model.depend.SqlReads;

/** The whole check of schema texts: the language's, and that of the SQL in them. It reads no file. */
public final class Validation {
    private Validation() {}

    public static ParsedModel parse(List<SchemaText> texts) {
        return SqlColumns.withFixes(Language.parse(texts, SqlDefinitions.READS), SqlDefinitions.READS);
    }

    /** What a diagram needs to show the objects that SQL reads. */
    public static SqlReads sqlReads() {
        return SqlDefinitions.READS;
    }
}
