package org.mortise.loader;

import java.nio.file.Path;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import org.mortise.engine.Crew;
import org.mortise.engine.storage.EngineFiles;
import org.mortise.model.CancelledException;
import org.mortise.model.MortiseException;
import org.mortise.model.schema.Table;
import org.mortise.sources.TableReader;
import org.mortise.staging.Transaction;

/** What the steps of one job share. */
record Job(
        Transaction transaction,
        EngineFiles files,
        Crew crew,
        LoadListener listener,
        Function<Table, TableReader> sources,
        Map<Table, Work> work,
        Path projectFolder,
        JobState state) {
    /** This job as a step sees it that loads its table in full, whatever was asked. */
    Job inFull() {
        return new Job(transaction, files, crew, listener, sources, Map.of(), projectFolder, state);
    }

    /** This job as a step sees it that brings its own rows. */
    Job reading(Function<Table, TableReader> rows) {
        return new Job(transaction, files, crew, listener, rows, work, projectFolder, state);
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
}
