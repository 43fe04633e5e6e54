package org.mortise.loader;

import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Supplier;
import org.mortise.engine.Crew;
import org.mortise.engine.storage.EngineFiles;
import org.mortise.model.CancelledException;
import org.mortise.model.MortiseException;
import org.mortise.model.schema.Schema;
import org.mortise.model.schema.Table;
import org.mortise.sources.TableReader;
import org.mortise.staging.Binding;
import org.mortise.staging.Manifest;
import org.mortise.staging.Publication;
import org.mortise.staging.TableData;
import org.mortise.staging.Transaction;

/** One job: its tables side by side, then their joins, then the one publication. */
record Job(
        Transaction transaction,
        EngineFiles files,
        Crew crew,
        LoadListener listener,
        Function<Table, TableReader> sources,
        Map<Table, Work> work,
        Path projectFolder) {

    LoadReport run(long id, List<Schema> model, List<Table> tables) {
        long start = System.nanoTime();
        Manifest base = transaction.base();
        Binding before = new Binding(model, base.tables());
        Map<Table, TableData> loaded = new ConcurrentHashMap<>();
        List<TableResult> results = crew.map(tables, table -> load(table, before, loaded));
        List<TableData> stored = before.tables().stream()
                .flatMap(table -> Optional.ofNullable(loaded.get(table))
                        .or(() -> before.previousDataOf(table))
                        .map(data -> data.named(TableData.Name.of(table)))
                        .stream())
                .toList();
        JoinUpdate joins = new JoinUpdate(this, model, stored);
        List<JoinResult> joinResults = joins.run();
        crew.cancellation().check();
        if (!stored.equals(base.tables()) || !joins.indexes().equals(base.joins())) {
            boolean withErrors = new LoadReport(results, joinResults, Duration.ZERO).outcome() != Outcome.FINISHED;
            Publication publication = new Publication(id, Instant.now().toString(), withErrors);
            transaction.publish(publication, stored, joins.indexes(), crew.cancellation());
        }
        return new LoadReport(results, joinResults, since(start));
    }

    private TableResult load(Table table, Binding before, Map<Table, TableData> loaded) {
        TableStep.Done done = new TableStep(this, table, before).run();
        done.data().ifPresent(data -> loaded.put(table, data));
        return done.result();
    }

    /** Runs a piece of the job whose failure is not that of the whole. */
    <T> T attempt(Supplier<T> work, Function<String, T> failed) {
        try {
            return work.get();
        } catch (CancelledException stop) {
            throw stop;
        } catch (MortiseException failure) {
            return failed.apply(failure.getMessage());
        } catch (OutOfMemoryError _) {
            return failed.apply("there is not enough memory; give Java a larger heap with -Xmx");
        }
    }

    private static Duration since(long start) {
        return Duration.ofNanos(System.nanoTime() - start);
    }
}
