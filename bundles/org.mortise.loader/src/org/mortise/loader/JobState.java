package org.mortise.loader;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.mortise.engine.storage.EngineFiles;
import org.mortise.engine.storage.Holdings;
import org.mortise.engine.storage.ModelCatalog;
import org.mortise.engine.storage.StoredHoldings;
import org.mortise.model.plan.Definitions;
import org.mortise.model.schema.Schema;
import org.mortise.model.schema.Table;
import org.mortise.staging.Artefact;
import org.mortise.staging.Binding;
import org.mortise.staging.TableData;

/** The project's data as a job has changed it so far. */
final class JobState implements Holdings {
    private final StoredHoldings before;
    private final Encryption encryption;
    private final Map<Table, TableStep.Done> loaded = new ConcurrentHashMap<>();
    private final Map<String, Artefact> computed = new ConcurrentHashMap<>();

    JobState(StoredHoldings before, Encryption encryption) {
        this.before = before;
        this.encryption = encryption;
    }

    Encryption encryption() {
        return encryption;
    }

    List<Schema> model() {
        return before.model();
    }

    Holdings before() {
        return before;
    }

    Binding binding() {
        return before.binding();
    }

    /** What queries would see if the job published now. */
    ModelCatalog catalog() {
        return new ModelCatalog(this);
    }

    /** What queries saw when the job began. */
    ModelCatalog catalogBefore() {
        return new ModelCatalog(before);
    }

    void put(Table table, TableStep.Done done) {
        loaded.put(table, done);
    }

    boolean isLoaded(Table table) {
        return loaded.containsKey(table);
    }

    /** Gives a table its previous data back. */
    void withdraw(Table table) {
        loaded.remove(table);
    }

    void put(Artefact artefact) {
        computed.put(artefact.recipe(), artefact);
    }

    boolean isNew(Artefact artefact) {
        return computed.containsKey(artefact.recipe());
    }

    /** The data of all tables, under their present names. */
    List<TableData> tables() {
        return binding().tables().stream()
                .flatMap(table -> Optional.ofNullable(loaded.get(table))
                        .flatMap(TableStep.Done::data)
                        .or(() -> binding().previousDataOf(table))
                        .map(data -> data.named(TableData.Name.of(table)))
                        .stream())
                .toList();
    }

    @Override
    public TableData dataOf(Table table) {
        TableStep.Done done = loaded.get(table);
        return done == null ? before.dataOf(table) : done.data().orElseThrow();
    }

    @Override
    public Optional<Artefact> artefact(String recipe) {
        return Optional.ofNullable(computed.get(recipe)).or(() -> before.artefact(recipe));
    }

    @Override
    public Definitions definitions() {
        return before.definitions();
    }

    @Override
    public EngineFiles files() {
        return before.files();
    }
}
