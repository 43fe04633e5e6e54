package org.mortise.service.local;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.mortise.engine.storage.StoredCatalog;
import org.mortise.model.Schemas;
import org.mortise.model.schema.Column;
import org.mortise.model.schema.DataObject;
import org.mortise.model.schema.Join;
import org.mortise.model.schema.Schema;
import org.mortise.store.ObjectResult;

/** The formulas and joins of loaded tables that have not been computed, which is the work of a model update. */
record Unbuilt(List<Column> formulas, List<Join> joins) {
    static Unbuilt in(List<Schema> model, StoredCatalog catalog) {
        return new Unbuilt(
                Schemas.tablesOf(model)
                        .filter(catalog::isReadable)
                        .flatMap(table -> table.getColumns().stream()
                                .filter(column -> Schemas.isFormula(column) && !catalog.has(table, column)))
                        .toList(),
                model.stream()
                        .flatMap(schema -> schema.getJoins().stream())
                        .filter(join -> catalog.figures(join).isEmpty()
                                && catalog.isReadable(join.getChild())
                                && catalog.isReadable(join.getParent()))
                        .toList());
    }

    boolean isEmpty() {
        return formulas.isEmpty() && joins.isEmpty();
    }

    /** A result for each that a later snapshot has. */
    List<ObjectResult> builtIn(StoredCatalog later) {
        return Stream.concat(
                        formulas.stream()
                                .filter(formula -> later.has(Schemas.tableOf(formula), formula))
                                .map(formula -> result(Schemas.tableOf(formula), Schemas.describe(formula), later)),
                        joins.stream()
                                .filter(join -> later.figures(join).isPresent())
                                .map(join -> result(join.getChild(), Schemas.describe(join), later)))
                .toList();
    }

    private static ObjectResult result(DataObject owner, String name, StoredCatalog catalog) {
        return new ObjectResult(
                Schemas.schemaOf(owner).getName(), name, catalog.rowCount(owner), 0, Duration.ZERO, Optional.empty());
    }
}
