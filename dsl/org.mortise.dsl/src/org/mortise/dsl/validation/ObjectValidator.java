package org.mortise.dsl.validation;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EReference;
import org.eclipse.xtext.validation.AbstractDeclarativeValidator;
import org.eclipse.xtext.validation.Check;
import org.eclipse.xtext.validation.EValidatorRegistrar;
import org.mortise.dsl.syntax.Spelling;
import org.mortise.model.Schemas;
import org.mortise.model.schema.Alias;
import org.mortise.model.schema.Column;
import org.mortise.model.schema.Dashboard;
import org.mortise.model.schema.DataObject;
import org.mortise.model.schema.Extraction;
import org.mortise.model.schema.FileExtraction;
import org.mortise.model.schema.FolderSource;
import org.mortise.model.schema.LoadGroup;
import org.mortise.model.schema.LoadOrder;
import org.mortise.model.schema.MaterializedView;
import org.mortise.model.schema.Named;
import org.mortise.model.schema.SchemaPackage.Literals;
import org.mortise.model.schema.ServerSource;
import org.mortise.model.schema.Source;
import org.mortise.model.schema.SparkSource;
import org.mortise.model.schema.Table;

/** Checks that labels, clauses and sources fit the objects that have them, and the lists of objects and views. */
public class ObjectValidator extends AbstractDeclarativeValidator {
    /** It runs as a part of {@link MortiseValidator}. */
    @Override
    public void register(EValidatorRegistrar registrar) {}

    @Check
    public void checkLabels(Table table) {
        List<Column> labels =
                table.getColumns().stream().filter(Column::isLabel).toList();
        for (Column label : labels) {
            if (label != labels.getFirst()) {
                refuseLabel(
                        label,
                        "a table has one label, and that is " + nameOf(labels.getFirst())
                                + "; to show several columns, make a formula of them");
            } else if (Schemas.keyOf(table).isEmpty()) {
                refuseLabel(label, "a label is shown in place of the key, so mark a column as key");
            }
        }
    }

    private void refuseLabel(Column label, String message) {
        error(
                message,
                label,
                Literals.COLUMN__LABEL,
                Cures.CURABLE,
                Cures.remove("label", label, Literals.COLUMN__LABEL));
    }

    @Check
    public void checkStoredColumns(Table table) {
        if (!table.getColumns().isEmpty() && table.getColumns().stream().allMatch(Schemas::isFormula)) {
            error("table " + nameOf(table) + " has only formulas; give it a column with a type", Literals.NAMED__NAME);
        }
        if (table.getKeep() != null
                && table.getKeep().getBy() != null
                && Schemas.isFormula(table.getKeep().getBy())) {
            error(
                    "rows are chosen before formulas are computed, so name a stored column",
                    table.getKeep(),
                    Literals.KEEP_LAST__BY);
        }
        List<Column> partition = table.getPartitionColumns();
        IntStream.range(0, partition.size())
                .filter(index -> Schemas.isFormula(partition.get(index)))
                .forEach(index -> error(
                        "staging holds no formulas, so partition by a stored column",
                        Literals.TABLE__PARTITION_COLUMNS,
                        index));
        refuseRepeats(table, Literals.TABLE__PARTITION_COLUMNS, partition, new HashSet<>());
    }

    @Check
    public void checkSource(Extraction extraction) {
        Source source = extraction.getSource();
        String fault = switch (source) {
            case SparkSource _ -> " is a Spark cluster, which only runs a materialized view that is on it";
            case FolderSource _
            when !(extraction instanceof FileExtraction) ->
                " is a folder; name a format and a file, as in csv 'orders.csv'";
            case ServerSource _
            when extraction instanceof FileExtraction -> " is a database; write table 'NAME' or query $$ SQL $$";
            default -> "";
        };
        if (!fault.isEmpty() && !source.eIsProxy()) {
            error(nameOf(source) + fault, Literals.EXTRACTION__SOURCE);
        }
    }

    @Check
    public void checkCluster(MaterializedView view) {
        Source cluster = view.getCluster();
        if (cluster != null && !cluster.eIsProxy() && !(cluster instanceof SparkSource)) {
            error(
                    nameOf(cluster) + " is no Spark source; leave out on to run the SQL embedded",
                    Literals.MATERIALIZED_VIEW__CLUSTER);
        }
    }

    @Check
    public void checkLoadOrder(LoadOrder order) {
        Set<Named> seen = new HashSet<>();
        for (LoadGroup group : order.getGroups()) {
            List<DataObject> objects = group.getObjects();
            for (int i = 0; i < objects.size(); i++) {
                if (objects.get(i) instanceof Alias alias && !alias.eIsProxy()) {
                    error(
                            "the alias " + nameOf(alias) + " has no data to load; name its table",
                            group,
                            Literals.LOAD_GROUP__OBJECTS,
                            i);
                }
            }
            refuseRepeats(group, Literals.LOAD_GROUP__OBJECTS, objects, seen);
        }
    }

    @Check
    public void checkDashboard(Dashboard dashboard) {
        refuseRepeats(dashboard, Literals.DASHBOARD__VIEWS, dashboard.getViews(), new HashSet<>());
    }

    /** One error for a list is enough, and finding the place of each takes a walk along it. */
    private void refuseRepeats(EObject holder, EReference list, List<? extends Named> items, Set<Named> seen) {
        for (int i = 0; i < items.size(); i++) {
            if (!items.get(i).eIsProxy() && !seen.add(items.get(i))) {
                error(nameOf(items.get(i)) + " is listed twice", holder, list, i);
                return;
            }
        }
    }

    private static String nameOf(Named element) {
        return Spelling.name(element.getName());
    }
}
