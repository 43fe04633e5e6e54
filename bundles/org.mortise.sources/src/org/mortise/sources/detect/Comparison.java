package org.mortise.sources.detect;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.mortise.model.DataType;
import org.mortise.model.Schemas;
import org.mortise.model.csv.CsvOptions;
import org.mortise.model.csv.FormatOptions;
import org.mortise.model.schema.Column;
import org.mortise.model.schema.Extraction;
import org.mortise.model.schema.FileExtraction;
import org.mortise.model.schema.ReadOption;
import org.mortise.model.schema.SchemaFactory;
import org.mortise.model.schema.Table;
import org.mortise.sources.SourceColumn;
import org.mortise.sources.SourceContext;
import org.mortise.sources.Sources;
import org.mortise.sources.detect.SourceChanges.HandEdits;
import org.mortise.sources.detect.SourceChanges.HandEdits.Chooser;
import org.mortise.sources.text.Header;

/** Changes a copy of a table, step by step and no more than it must, until that reads one of its sources again. */
final class Comparison {
    private final Table table;
    private final Extraction extraction;
    private final HandEdits edits;
    private final boolean whole;
    private final SourceContext context;
    private final Table copy = SchemaFactory.eINSTANCE.createTable();
    private final Map<Column, Column> originals = new LinkedHashMap<>();
    private final List<ReadOption> options;
    private final List<String> problems = new ArrayList<>();

    /** Detection reads all of a file, so it waits until something is seen to differ. */
    private final Supplier<Optional<Table>> detected;

    private TrialRead trial;

    Comparison(Table table, Extraction extraction, HandEdits edits, boolean whole, SourceContext context) {
        this.table = table;
        this.extraction = extraction;
        this.edits = edits;
        this.whole = whole;
        this.context = context;
        copy.setName(table.getName());
        copy.getExtractions().add(EcoreUtil.copy(extraction));
        options =
                copy.getExtractions().getFirst() instanceof FileExtraction file ? file.getOptions() : new ArrayList<>();
        Schemas.storedColumnsOf(table).forEach(column -> originals.put(EcoreUtil.copy(column), column));
        copy.getColumns().addAll(originals.keySet());
        detected = new Lazy<>(() -> Redetected.attempt(() -> Redetected.of(extraction, context)));
    }

    static Optional<Column> reading(String sourceName, List<Column> columns) {
        return columns.stream()
                .filter(column -> Schemas.sourceNameOf(column).equalsIgnoreCase(sourceName))
                .findFirst();
    }

    SourceChanges run() {
        trial = read();
        if (trial.isGarbled() && extraction instanceof FileExtraction) {
            detected.get().ifPresent(this::fitLayout);
        }
        List<SourceColumn> found = sourceColumns();
        List<Column> missing = missingFrom(found);
        if (missing.size() == originals.size()) {
            return SourceChanges.ofProblem(trial.trouble().orElse("its source has none of its columns"));
        }
        if (copy.getColumns().removeAll(missing)) {
            trial = read();
        }
        followTypes(found);
        if (trial.hasMisfits()) {
            detected.get().ifPresent(this::fitValues);
        }
        List<Column> added = add(found);
        trial.trouble().ifPresent(problems::add);
        if (lacksNames() && (!added.isEmpty() || !missing.isEmpty())) {
            return SourceChanges.ofProblem("its source has no header, and rows of " + found.size()
                    + " fields, so the columns may have shifted; correct them by hand");
        }
        return changes(added, missing);
    }

    private TrialRead read() {
        return new TrialRead(copy, Objects.requireNonNullElse(table.getRejectLimit(), 0L), whole, context);
    }

    private boolean lacksNames() {
        return extraction instanceof FileExtraction file && FormatOptions.lacksNames(file);
    }

    /** None if the source cannot be read. */
    private List<SourceColumn> sourceColumns() {
        if (FormatOptions.isFixed(copy)) {
            // Such a file shows only the columns that are asked for, unless it is detected.
            Optional<Table> seen =
                    CsvOptions.dialectOf((FileExtraction) extraction).header() && (whole || trial.isGarbled())
                            ? detected.get()
                            : Optional.empty();
            return seen
                    .filter(other -> other.getColumns().size() != originals.size() || trial.isGarbled())
                    .orElse(copy)
                    .getColumns()
                    .stream()
                    .map(column -> new SourceColumn(Schemas.sourceNameOf(column), Optional.empty()))
                    .toList();
        }
        return Redetected.attempt(() ->
                        Optional.of(Sources.columnsOf(copy.getExtractions().getFirst(), context)))
                .orElse(List.of());
    }

    private List<Column> missingFrom(List<SourceColumn> found) {
        Header header = new Header(found.stream().map(SourceColumn::name).toList());
        boolean inOrder = found.size() == originals.size();
        return copy.getColumns().stream()
                .filter(column -> header.find(Schemas.sourceNameOf(column)) < 0
                        && !(inOrder && CsvOptions.goesByPosition(column)))
                .toList();
    }

    private static Optional<Column> likeIn(Table found, Column column) {
        return reading(Schemas.sourceNameOf(column), found.getColumns());
    }

    private static List<ReadOption> optionsOf(Table found) {
        return Schemas.fileExtractionOf(found).orElseThrow().getOptions();
    }

    private void fitLayout(Table found) {
        if (FormatOptions.isFixed(copy)) {
            if (CsvOptions.dialectOf((FileExtraction) extraction).header()) {
                OptionMerge.replace(options, optionsOf(found), OptionMerge.LAYOUT);
                copy.getColumns()
                        .forEach(column -> likeIn(found, column)
                                .ifPresent(like -> OptionMerge.replace(
                                        column.getOptions(), like.getOptions(), OptionMerge.PLACE)));
                trial = read();
            }
            return;
        }
        int missing = missingFrom(sourceColumns()).size();
        tryOptions(
                () -> OptionMerge.merge(options, optionsOf(found), OptionMerge.LAYOUT),
                other -> !other.isGarbled() || missingFrom(sourceColumns()).size() < missing);
    }

    /** Changes the file's options, and takes that back unless it helps. */
    private void tryOptions(Runnable change, Predicate<TrialRead> helps) {
        List<ReadOption> before = List.copyOf(options);
        change.run();
        Optional<TrialRead> better = OptionMerge.same(before, options)
                ? Optional.empty()
                : Optional.of(read()).filter(helps);
        better.ifPresentOrElse(other -> trial = other, () -> {
            options.clear();
            options.addAll(before);
        });
    }

    /** A type that was taken from the source follows it, even where the values would still fit. */
    private void followTypes(List<SourceColumn> found) {
        if (originals.keySet().stream().allMatch(column -> DataType.of(column).equals(DataType.TEXT))) {
            return;
        }
        boolean changed = false;
        for (SourceColumn source : found) {
            Optional<Column> column = reading(source.name(), copy.getColumns())
                    .filter(own -> source.type()
                            .filter(type -> !type.equals(DataType.of(own)))
                            .isPresent())
                    .filter(own -> edits.ofType(originals.get(own)) == Chooser.DETECTION);
            changed |= column.isPresent();
            column.ifPresent(
                    own -> detected.get().flatMap(other -> likeIn(other, own)).ifPresent(like -> retype(own, like)));
        }
        trial = changed ? read() : trial;
    }

    private void retype(Column column, Column like) {
        column.setType(EcoreUtil.copy(like.getType()));
        OptionMerge.spellLike(column, options, like);
    }

    /** Another spelling is tried before another type, and a type that the user chose stays. */
    private void fitValues(Table found) {
        if (extraction instanceof FileExtraction) {
            tryOptions(
                    () -> OptionMerge.merge(options, optionsOf(found), OptionMerge.SPELLING),
                    other -> other.isBetterThan(trial));
        }
        changeMisfits(found, (column, like) -> {
            if (!DataType.of(like).equals(DataType.TEXT)) {
                OptionMerge.spellLike(column, options, like);
            }
        });
        changeMisfits(found, (column, like) -> {
            if (edits.ofType(originals.get(column)) != Chooser.USER) {
                retype(column, like);
            }
        });
    }

    private void changeMisfits(Table found, BiConsumer<Column, Column> change) {
        Collection<Column> before = EcoreUtil.copyAll(copy.getColumns());
        copy.getColumns().stream()
                .filter(trial::misfits)
                .forEach(column -> likeIn(found, column).ifPresent(like -> change.accept(column, like)));
        if (!new EcoreUtil.EqualityHelper()
                .equals(List.<EObject>copyOf(before), List.<EObject>copyOf(copy.getColumns()))) {
            trial = read();
        }
    }

    private List<Column> add(List<SourceColumn> found) {
        if (copy.getColumns().stream().anyMatch(CsvOptions::goesByPosition)) {
            return List.of();
        }
        List<String> names = found.stream().map(SourceColumn::name).toList();
        Header header = new Header(names);
        Set<Integer> read = copy.getColumns().stream()
                .map(column -> header.find(Schemas.sourceNameOf(column)))
                .collect(Collectors.toSet());
        List<String> unread = IntStream.range(0, names.size())
                .filter(field -> !read.contains(field))
                .mapToObj(names::get)
                .filter(name -> !edits.leavesOut(name))
                .toList();
        List<Column> added = unread.stream()
                .flatMap(name -> detected.get().flatMap(other -> reading(name, other.getColumns())).stream())
                .map(this::newColumnLike)
                .toList();
        if (copy.getColumns().addAll(added)) {
            TrialRead withAll = read();
            if (withAll.isGarbled() && !trial.isGarbled()) {
                problems.add("its source has the new " + Wording.list(unread) + ", but "
                        + withAll.trouble().orElseThrow());
                return List.of();
            }
            trial = withAll;
        }
        return added;
    }

    private Column newColumnLike(Column like) {
        Column column = EcoreUtil.copy(like);
        column.setKey(false);
        OptionMerge.spellLike(column, options, like);
        return column;
    }

    private SourceChanges changes(List<Column> added, List<Column> missing) {
        Map<Column, Column> changed = new LinkedHashMap<>();
        originals.forEach((column, original) -> {
            if (!missing.contains(column)
                    && !(DataType.of(column).equals(DataType.of(original))
                            && OptionMerge.same(column.getOptions(), original.getOptions()))) {
                changed.put(original, column);
            }
        });
        return new SourceChanges(
                extraction instanceof FileExtraction file && !OptionMerge.same(options, file.getOptions())
                        ? Map.of(file, options)
                        : Map.of(),
                added,
                missing.stream().map(originals::get).toList(),
                changed,
                problems);
    }
}
