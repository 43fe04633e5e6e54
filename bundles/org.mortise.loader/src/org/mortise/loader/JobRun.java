package org.mortise.loader;

import java.time.Duration;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.mortise.engine.column.ValueIndex;
import org.mortise.engine.storage.ModelCatalog;
import org.mortise.model.LoadType;
import org.mortise.model.Schemas;
import org.mortise.model.depend.Dependencies;
import org.mortise.model.depend.Edge;
import org.mortise.model.depend.Node;
import org.mortise.model.schema.Column;
import org.mortise.model.schema.DerivedTable;
import org.mortise.model.schema.Join;
import org.mortise.model.schema.Table;
import org.mortise.staging.Artefact;
import org.mortise.staging.Manifest;
import org.mortise.staging.Publication;
import org.mortise.staging.TableData;

/** Runs one job: all that is due, in the order of the dependency graph, and then the one publication. */
final class JobRun {
    private final Job job;
    private final JobState state;
    private final Dependencies dependencies;
    private final Set<Table> requested;
    private final List<Node> computed;
    private final Computations computations;
    private final Waits waits;
    private final Map<Table, TableResult> results = new ConcurrentHashMap<>();

    JobRun(Job job, Dependencies dependencies) {
        dependencies.circles().stream().findFirst().ifPresent(circle -> {
            throw circle;
        });
        this.job = job;
        state = job.state();
        this.dependencies = dependencies;
        requested = job.work().keySet();
        computed =
                dependencies.order().stream().filter(ModelCatalog::isComputed).toList();
        Set<Node> expected = state.catalog().stale(dependencies);
        expected.addAll(dependencies.dependentsOf(
                requested.stream().map(Node.Staged::new).toList()));
        computations = new Computations(job, expected);
        waits = new Waits(dependencies, job.listener(), requested, expected);
    }

    LoadReport run(long id) {
        long start = System.nanoTime();
        waits.announce();
        // A further round computes only what the withdrawn rows had gone into.
        do {
            computations.startRound();
            Schedule.run(dependencies, job.crew(), this::perform, waits::release);
        } while (withdrawFailed());
        writeIndexes();
        job.crew().cancellation().check();
        Manifest begun = job.transaction().base();
        job.transaction().takeTurn(job.crew().cancellation());
        job.listener().publishing();
        Manifest base = job.transaction().base();
        Merge merge = new Merge(state, begun, base);
        List<TableData> tables = merge.tables();
        List<Artefact> artefacts = merge.artefacts(artefacts());
        if (!tables.equals(base.tables()) || !Set.copyOf(artefacts).equals(Set.copyOf(base.artefacts()))) {
            boolean withErrors = report(start).outcome() != Outcome.FINISHED;
            Publication publication = new Publication(id, Instant.now().toString(), withErrors);
            job.transaction().publish(publication, tables, artefacts, job.crew().cancellation());
        }
        return report(start);
    }

    /** A query would write those that are missing, but should not have to. */
    private void writeIndexes() {
        ModelCatalog catalog = state.catalog();
        List<Column> indexed = state.binding().tables().stream()
                .flatMap(table -> table.getColumns().stream())
                .filter(column -> ValueIndex.isDeclared(column)
                        && catalog.idOf(new Node.Values(column)).isPresent())
                .toList();
        job.crew().forEach(indexed, column -> job.attempt(() -> catalog.prepareIndex(column), _ -> false));
    }

    private void perform(Node node) {
        if (node instanceof Node.Staged(Table table)) {
            if (table instanceof DerivedTable) {
                derive(table);
            } else if (requested.contains(table) && !results.containsKey(table)) {
                load(job, table);
            }
        } else if (ModelCatalog.isComputed(node) && !waitsForLoad(node)) {
            computations.update(node);
        }
    }

    /** Which rows a table has changes only when it is loaded, if only from staging. */
    private boolean waitsForLoad(Node node) {
        return node instanceof Node.Rows(Table table) && !state.isLoaded(table);
    }

    /** A derived table loads when it is asked to, and when a table that it reads has loaded. */
    private void derive(Table table) {
        List<TableResult> inputs = dependencies.tablesReadBy(table).stream()
                .map(results::get)
                .filter(Objects::nonNull)
                .toList();
        Optional<TableResult> failed =
                inputs.stream().filter(TableResult.Failed.class::isInstance).findFirst();
        if (failed.isPresent() && !(results.get(table) instanceof TableResult.Failed)) {
            fail(table, "not loaded, because it reads " + failed.get().table().getName() + ", which failed");
        }
        if (results.containsKey(table)) {
            return;
        }
        if (inputs.isEmpty()) {
            if (requested.contains(table)) {
                load(job, table);
            }
        } else if (requested.contains(table) || state.binding().dataOf(table).isPresent() || canBeDerived(table)) {
            follow(table);
        }
    }

    /** Loads a derived table after its inputs. What a view has gathered stays, unless they may have lost rows. */
    private void follow(Table table) {
        boolean gathers =
                table.getIncremental() != null && state.binding().dataOf(table).isPresent();
        LoadType type = Stream.of(LoadType.INCREMENTAL, LoadType.STAGING)
                .filter(asked -> gathers && job.isAll(asked))
                .findFirst()
                .orElse(LoadType.FULL);
        load(job.doing(table, type), table);
        if (job.isAll(LoadType.PURGE)
                && requested.contains(table)
                && Schemas.isPurged(table)
                && state.isLoaded(table)) {
            load(job, table);
            if (results.get(table) instanceof TableResult.Failed) {
                state.withdraw(table);
            }
        }
    }

    private boolean canBeDerived(Table table) {
        ModelCatalog catalog = state.catalog();
        return dependencies.inputsOf(new Node.Staged(table)).stream()
                .filter(edge -> edge.kind() != Edge.Kind.SEQUENCE && !(edge.source() instanceof Node.Shown))
                .allMatch(edge -> catalog.idOf(edge.source()).isPresent());
    }

    private void load(Job asked, Table table) {
        job.listener().started(table, asked.work().getOrDefault(table, Work.FULL));
        TableStep.Done done = new TableStep(asked, table, state.binding()).run();
        if (done.data().isPresent()) {
            computations.note(done);
            state.put(table, done);
        }
        results.put(table, done.result());
        job.listener().ended(done.result());
    }

    private void fail(Table table, String error) {
        state.withdraw(table);
        results.put(table, new TableResult.Failed(table, error));
        job.listener().ended(results.get(table));
        job.listener().progress(table, Phase.FAILED, 1, 0);
    }

    /** A table whose filter or formula fails on its new rows keeps its previous ones. Says whether there was one. */
    private boolean withdrawFailed() {
        Map<Table, String> errors = new LinkedHashMap<>();
        for (Node node : computed) {
            if (!(node instanceof Node.Matches) && state.isLoaded(ModelCatalog.tableOf(node))) {
                computations.errorOf(node).ifPresent(error -> errors.putIfAbsent(ModelCatalog.tableOf(node), error));
            }
        }
        errors.forEach(this::fail);
        return !errors.isEmpty();
    }

    private List<Artefact> artefacts() {
        ModelCatalog catalog = state.catalog();
        return computed.stream()
                .flatMap(node -> catalog.artefactOf(node).stream())
                .distinct()
                .toList();
    }

    private LoadReport report(long start) {
        List<TableResult> tables = Stream.concat(requested.stream(), state.binding().tables().stream())
                .distinct()
                .map(results::get)
                .filter(Objects::nonNull)
                .map(this::filtered)
                .toList();
        List<JoinResult> joins = state.model().stream()
                .flatMap(schema -> schema.getJoins().stream())
                .flatMap(join -> resultOf(join).stream())
                .toList();
        List<String> others = computed.stream()
                .filter(node -> !(node instanceof Node.Matches))
                .flatMap(node -> computations.errorOf(node).stream())
                .toList();
        return new LoadReport(tables, joins, others, Duration.ofNanos(System.nanoTime() - start));
    }

    /** A table counts with the rows that its load filter keeps. */
    private TableResult filtered(TableResult result) {
        return result instanceof TableResult.Loaded loaded
                        && loaded.table().getLoadFilter() != null
                        && state.catalog().hasRows(loaded.table())
                ? loaded.withRows(state.catalog().rowCount(loaded.table()))
                : result;
    }

    private Optional<JoinResult> resultOf(Join join) {
        Node node = new Node.Matches(join);
        return computations
                .errorOf(node)
                .<JoinResult>map(error -> new JoinResult.Failed(join, error))
                .or(() -> computations
                        .newArtefactOf(node)
                        .map(artefact -> new JoinResult.Indexed(join, artefact.figures())));
    }
}
