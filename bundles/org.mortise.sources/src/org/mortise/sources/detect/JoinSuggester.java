package org.mortise.sources.detect;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.mortise.model.Cancellation;
import org.mortise.model.CancelledException;
import org.mortise.model.DataType;
import org.mortise.model.MortiseException;
import org.mortise.model.csv.CsvOptions;
import org.mortise.model.csv.Dialect;
import org.mortise.model.schema.Column;
import org.mortise.model.schema.DataObject;
import org.mortise.model.schema.FileExtraction;
import org.mortise.model.schema.Join;
import org.mortise.model.schema.OptionKind;
import org.mortise.model.schema.Schema;
import org.mortise.model.schema.SchemaFactory;
import org.mortise.model.schema.Table;
import org.mortise.sources.SourceFile;
import org.mortise.sources.Sources;
import org.mortise.sources.csv.ColumnMatcher;
import org.mortise.sources.csv.CsvFile;

/**
 * Finds joins that a schema lacks, by running the wizard's detection on the files of its tables. A table of several
 * files is judged by its first, which cannot show that a column is unique; so it is never a parent.
 */
public final class JoinSuggester {
    private final List<TableDraft> drafts = new ArrayList<>();
    private final Map<Column, Column> declared = new HashMap<>();
    private final Set<DataObject> partlyRead = new HashSet<>();

    private JoinSuggester() {}

    /** The joins refer to the schema's columns, and are not part of it. Tables that cannot be read have none. */
    public static List<JoinFinding> suggest(
            Schema schema, Path projectFolder, Progress progress, Cancellation cancellation) {
        Map<Table, List<SourceFile>> files = new LinkedHashMap<>();
        for (DataObject object : schema.getObjects()) {
            if (object instanceof Table table && CsvOptions.check(table).isEmpty()) {
                ifReadable(() -> files.put(table, Sources.filesOf(table, projectFolder)));
            }
        }
        Wizard wizard = new Wizard(files.values().stream().map(List::getFirst).toList(), progress, cancellation);
        JoinSuggester suggester = new JoinSuggester();
        files.forEach((table, own) -> ifReadable(() -> suggester.read(table, own, wizard.scanner())));
        return wizard.detect(schema.getName(), "", suggester.drafts, false).joins().stream()
                .flatMap(found -> suggester.inSchema(found).stream())
                .filter(found -> schema.getJoins().stream().noneMatch(known -> covers(known, found.join())))
                .filter(found -> !leadsTo(
                        schema, found.join().getChildColumns(), found.join().getParentColumns(), new HashSet<>()))
                .toList();
    }

    /** Whether a chain of joins already equates these columns, so that a short cut would only add a second path. */
    private static boolean leadsTo(Schema schema, List<Column> from, List<Column> to, Set<Join> followed) {
        return from.equals(to)
                || schema.getJoins().stream()
                        .filter(join -> join.getChildColumns().containsAll(from)
                                && join.getChildColumns().size()
                                        == join.getParentColumns().size())
                        .filter(followed::add)
                        .anyMatch(join -> leadsTo(
                                schema,
                                from.stream()
                                        .map(column -> join.getParentColumns()
                                                .get(join.getChildColumns().indexOf(column)))
                                        .toList(),
                                to,
                                followed));
    }

    private static void ifReadable(Runnable work) {
        try {
            work.run();
        } catch (CancelledException stop) {
            throw stop;
        } catch (MortiseException _) {
            // A preview or a load of the table tells the cause.
        }
    }

    private void read(Table table, List<SourceFile> files, Scanner scanner) {
        FileExtraction extraction = (FileExtraction) table.getExtractions().getFirst();
        Dialect dialect = CsvOptions.dialectOf(extraction);
        boolean emptyIsNull = CsvOptions.nullsIn(extraction.getOptions()).contains("");
        boolean trimmed = extraction.getOptions().stream().anyMatch(option -> option.getKind() == OptionKind.TRIM);
        Layout layout = new Layout(dialect, true, emptyIsNull, trimmed, List.of());
        int[] fields;
        try (CsvFile file = FileProfile.open(files.getFirst(), layout)) {
            fields = ColumnMatcher.fieldsOf(table.getColumns(), file, dialect.header());
        }
        TableDraft draft = new TableDraft(
                table.getName(), files.getFirst(), layout, FileProfile.of(files.getFirst(), layout, scanner));
        drafts.add(draft);
        Map<Integer, Column> byField = new HashMap<>();
        for (int index = 0; index < fields.length; index++) {
            byField.putIfAbsent(fields[index], table.getColumns().get(index));
        }
        draft.columns().stream()
                .filter(column -> byField.containsKey(column.field()))
                .forEach(column -> declared.put(column.element(), byField.get(column.field())));
        if (files.size() > 1) {
            partlyRead.add(table);
        }
    }

    private Optional<JoinFinding> inSchema(JoinFinding found) {
        Join join = SchemaFactory.eINSTANCE.createJoin();
        join.setName(found.join().getName());
        for (int pair = 0; pair < found.join().getChildColumns().size(); pair++) {
            Column child = declared.get(found.join().getChildColumns().get(pair));
            Column parent = declared.get(found.join().getParentColumns().get(pair));
            if (child == null || parent == null || !DataType.of(child).joinsWith(DataType.of(parent))) {
                return Optional.empty();
            }
            join.setChild((DataObject) child.eContainer());
            join.setParent((DataObject) parent.eContainer());
            join.getChildColumns().add(child);
            join.getParentColumns().add(parent);
        }
        return partlyRead.contains(join.getParent())
                ? Optional.empty()
                : Optional.of(new JoinFinding(join, found.evidence()));
    }

    /** Columns that already lead somewhere get no second parent, and no join is offered the other way round. */
    private static boolean covers(Join known, Join found) {
        Set<Column> knownChild = Set.copyOf(known.getChildColumns());
        Set<Column> child = Set.copyOf(found.getChildColumns());
        return knownChild.equals(child)
                || known.getParent() == found.getParent() && knownChild.containsAll(child)
                || knownChild.equals(Set.copyOf(found.getParentColumns()))
                        && child.equals(Set.copyOf(known.getParentColumns()));
    }
}
