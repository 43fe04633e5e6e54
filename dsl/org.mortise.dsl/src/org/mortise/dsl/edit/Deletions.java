package org.mortise.dsl.edit;

import com.google.common.collect.Iterables;
import com.google.common.collect.Streams;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.xtext.EcoreUtil2;
import org.mortise.dsl.formatting.SchemaPrinter;
import org.mortise.dsl.syntax.Spelling;
import org.mortise.model.Cycles;
import org.mortise.model.MortiseException;
import org.mortise.model.Schemas;
import org.mortise.model.schema.Alias;
import org.mortise.model.schema.Column;
import org.mortise.model.schema.Dashboard;
import org.mortise.model.schema.DataObject;
import org.mortise.model.schema.Extraction;
import org.mortise.model.schema.KeepLast;
import org.mortise.model.schema.LoadOrder;
import org.mortise.model.schema.MaterializedView;
import org.mortise.model.schema.Named;
import org.mortise.model.schema.Schema;
import org.mortise.model.schema.Source;
import org.mortise.model.schema.Table;

/** What a deletion takes along: aliases, joins and places in lists. Any other use of what is deleted refuses it. */
final class Deletions {
    private final List<Schema> schemas;
    private final Changes changes;

    Deletions(List<Schema> schemas, Changes changes) {
        this.schemas = schemas;
        this.changes = changes;
    }

    void follow() {
        List<Alias> aliases = schemas.stream()
                .flatMap(schema -> schema.getObjects().stream())
                .filter(Alias.class::isInstance)
                .map(Alias.class::cast)
                .toList();
        for (DataObject object : Cycles.<DataObject>among(
                        List.copyOf(aliases),
                        each -> each instanceof Alias alias ? List.of(alias.getTarget()) : List.of())
                .order()) {
            if (object instanceof Alias alias
                    && changes.deletes(alias.getTarget())
                    && !changes.sets(alias, Clause.TARGET)) {
                changes.delete(alias);
            }
        }
        for (Schema schema : schemas) {
            schema.getJoins().stream()
                    .filter(join ->
                            !changes.sets(join, Clause.ENDS) && firstLoss(join).isPresent())
                    .forEach(changes::delete);
        }
        schemas.forEach(this::followIn);
    }

    private void followIn(Schema schema) {
        for (Table table : Iterables.filter(schema.getObjects(), Table.class)) {
            if (!changes.deletes(table)) {
                followIn(table);
            }
        }
        schema.getViews().forEach(this::refuseUses);
        for (Dashboard dashboard : schema.getDashboards()) {
            if (loses(dashboard.getViews()) && !changes.sets(dashboard, Clause.BLOCK)) {
                changes.set(
                        dashboard,
                        Clause.BLOCK,
                        ("{ " + SchemaPrinter.references(kept(dashboard.getViews()), schema)).strip() + " }");
            }
        }
        LoadOrder order = schema.getLoadOrder();
        if (order != null
                && !changes.rewrites(order)
                && order.getGroups().stream().anyMatch(group -> loses(group.getObjects()))) {
            changes.set(
                    order,
                    Clause.WHOLE,
                    SchemaPrinter.loadOrder(order.getGroups().stream()
                            .map(group -> kept(group.getObjects()))
                            .toList()));
        }
    }

    private void followIn(Table table) {
        if (loses(table.getPartitionColumns()) && !changes.sets(table, Clause.PARTITION)) {
            changes.set(
                    table,
                    Clause.PARTITION,
                    Clause.PARTITION.with(SchemaPrinter.names(kept(table.getPartitionColumns()))));
        }
        if (table instanceof MaterializedView view
                && changes.deletes(view.getCluster())
                && !changes.sets(view, Clause.CLUSTER)) {
            throw refusal(view, view.getCluster());
        }
        for (EObject part : table.eContents()) {
            boolean moves = part instanceof Extraction
                    && (changes.sets(table, Clause.SOURCE) || changes.sets(part, Clause.SOURCE));
            boolean stored = part instanceof Column column && !Schemas.isFormula(column);
            if (!moves && !stored && !(part instanceof KeepLast)) {
                refuseUses(part);
            }
        }
    }

    private void refuseUses(EObject part) {
        firstLoss(part).ifPresent(lost -> {
            throw refusal(EcoreUtil2.getContainerOfType(part, Named.class), lost);
        });
    }

    /** The first of the deleted elements that the part will still name. */
    private Optional<Named> firstLoss(EObject part) {
        return Stream.concat(Stream.of(part), Streams.stream(part.eAllContents()))
                .filter(holder -> !changes.rewrites(holder))
                .flatMap(holder -> holder.eCrossReferences().stream())
                .filter(changes::deletes)
                .map(Named.class::cast)
                .findFirst();
    }

    private static MortiseException refusal(Named user, Named lost) {
        if (lost instanceof Source) {
            return new MortiseException("table " + Spelling.name(user.getName()) + " reads from source "
                    + Spelling.name(lost.getName()) + "; give the table another source, or delete it first");
        }
        return new MortiseException(describe(user) + " reads " + describe(lost) + "; change or delete it first");
    }

    private static String describe(Named element) {
        return element instanceof Column column ? Schemas.describe(column) : element.getName();
    }

    private boolean loses(List<? extends EObject> elements) {
        return elements.stream().anyMatch(changes::deletes);
    }

    private <T extends EObject> List<T> kept(List<T> elements) {
        return elements.stream().filter(element -> !changes.deletes(element)).toList();
    }
}
