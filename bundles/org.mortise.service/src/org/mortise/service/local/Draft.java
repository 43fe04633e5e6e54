package org.mortise.service.local;

import org.mortise.dsl.SchemaText;

/**
 * A schema file. It stands for the schema whose name it declares, whatever the file is called.
 *
 * @param historyName what the store calls the schema; another name only while a rename is not saved
 * @param base the version that the file was made from, or 0
 * @param edited whether it differs from that version
 */
record Draft(String schemaName, SchemaText content, String historyName, int base, boolean edited) {
    /** Whether the file stands for this saved schema, rather than renaming it. */
    boolean holds(String savedName) {
        return Names.same(edited ? schemaName : historyName, savedName);
    }
}
