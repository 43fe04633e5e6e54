package org.mortise.service.tests.oracle;

/** Something that is computed from the loaded files, which the oracle has to do in the right order. */
sealed interface Step {
    record Formula(Table table, Column column) implements Step {}

    record Match(Join join) implements Step {}

    record Analysis(Table table) implements Step {}
}
