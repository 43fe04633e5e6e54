package org.mortise.loader;

import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.mortise.engine.storage.ArtefactMaker;
import org.mortise.engine.storage.ModelCatalog;
import org.mortise.model.depend.Node;
import org.mortise.staging.Artefact;

/** Gives filters, formulas and joins their artefacts, keeping those whose recipes have not changed. */
final class Computations {
    private final Job job;
    private final JobState state;
    private final ArtefactMaker maker;
    /** By recipe, since aliases and twin definitions share one artefact. */
    private final Map<String, Attempt> attempts = new ConcurrentHashMap<>();

    private final Set<Node> joinsToCome;
    private final int joinsInAll;
    private ModelCatalog catalog;

    /** @param expected the nodes that will probably have to be computed, for showing progress */
    Computations(Job job, Set<Node> expected) {
        this.job = job;
        state = job.state();
        maker = new ArtefactMaker(state.before(), job.transaction());
        joinsToCome = expected.stream().filter(Node.Matches.class::isInstance).collect(Collectors.toSet());
        joinsInAll = joinsToCome.size();
    }

    /** Lets what derives from a table follow its changed rows, if the load knows them. */
    void note(TableStep.Done done) {
        done.changes().ifPresent(changes -> maker.note(done.data().orElseThrow(), changes));
    }

    /** Forgets what was found, which tables that have since been withdrawn may have gone into. */
    void startRound() {
        catalog = state.catalog();
    }

    /** Does nothing while an input is missing or refused, since that is reported where it arises. */
    void update(Node node) {
        Optional<String> recipe = catalog.recipeOf(node);
        if (recipe.isPresent() && state.artefact(recipe.get()).isEmpty()) {
            Attempt attempt = attempts.computeIfAbsent(recipe.get(), _ -> new Attempt());
            attempt.runOnce(() -> compute(node));
        }
        count(node);
    }

    private Optional<String> compute(Node node) {
        job.listener().computing(node);
        Optional<String> error = job.attempt(
                () -> {
                    state.put(maker.make(node, catalog, state.encryption().secrecyOf(node)));
                    return Optional.empty();
                },
                Optional::of);
        job.listener().computed(node);
        return error;
    }

    private synchronized void count(Node node) {
        if (joinsToCome.remove(node)) {
            job.listener().indexing(joinsInAll - joinsToCome.size(), joinsInAll);
        }
    }

    /** What this job has computed for the node as things stand now. */
    Optional<Artefact> newArtefactOf(Node node) {
        return catalog.artefactOf(node).filter(state::isNew);
    }

    /** Why this job could not make the node usable. */
    Optional<String> errorOf(Node node) {
        String trouble = node instanceof Node.Matches ? " has no index: " : " has not been computed: ";
        return catalog.recipeOf(node)
                .map(attempts::get)
                .flatMap(Attempt::error)
                .map(error -> ModelCatalog.subject(node) + trouble + error)
                .or(() -> newArtefactOf(node).flatMap(artefact -> ModelCatalog.refusal(node, artefact)));
    }

    private static final class Attempt {
        private boolean made;
        private Optional<String> error = Optional.empty();

        synchronized void runOnce(Supplier<Optional<String>> work) {
            if (!made) {
                made = true;
                error = work.get();
            }
        }

        synchronized Optional<String> error() {
            return error;
        }
    }
}
