package org.mortise.engine.scan;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.mortise.engine.column.Children;
import org.mortise.engine.vector.Rows;
import org.mortise.model.DataType;
import org.mortise.model.term.Term;

/**
 * Decides which rows a scan looks at, the order of its stages, and which domains are worth a table. A wrong guess here
 * costs only time.
 */
final class SieveBuilder {
    private static final int SMALL = 4 * Rows.BATCH;
    /** A table is filled in order, which is about this much cheaper for each row than following a join to it. */
    private static final int FILTER_TABLE_GAIN = 4;
    /** More again if the alternative is a hash table. */
    private static final int GROUP_TABLE_GAIN = 12;

    /** Once filters leave less than one row in so many, batches are too small to hide the latency of memory. */
    private static final int THIN = 8;

    /** With less than one row in so many left, reading a column whole costs more than picking from it. */
    private static final int TOO_THIN_FOR_BULK = 64;

    private static final double TEXT_COST = 8;

    /** Below this share, it pays to drop rows by their parents first, and to look up the groups of the rest alone. */
    private static final double FEW_PARENTS = 0.3;

    /** Terms that one domain decides, or a single term that none does. */
    private record Unit(Optional<Domain> domain, List<Term> filters, List<Term> groups) {}

    private record Estimate(Unit unit, double passing, double cost) {
        double costPerDroppedRow() {
            return unit.filters.isEmpty() ? Double.POSITIVE_INFINITY : cost / Math.max(1 - passing, 1e-6);
        }
    }

    /** The parents that pass a unit's filters. Its groups are told apart last, when fewest rows are left. */
    private record Narrowed(Unit unit, RowSet parents, boolean withMissing) {}

    private final Execution execution;
    private final Relation relation;
    private final List<Unit> units = new ArrayList<>();
    private final Map<Domain, Unit> unitsByDomain = new IdentityHashMap<>();
    private final List<Stage> stages = new ArrayList<>();
    private final List<Term> hashedGroups = new ArrayList<>();
    private final Feed feed;
    private RowSet rows;
    private long codeCount = 1;
    private double expectedRows;

    SieveBuilder(Execution execution, Relation relation, RowSet rows, Feed feed) {
        this.feed = feed;
        this.execution = execution;
        this.relation = relation;
        this.rows = rows;
        expectedRows = rows.size();
    }

    Sieve build(List<Term> filters, List<Term> groups) {
        if (!feed.isChosenByCaller()
                && !filters.isEmpty()
                && rows instanceof RowSet.Run
                && rows.size() == relation.rowCount()) {
            rows = relation.candidates(filters).orElse(rows);
            expectedRows = rows.size();
        }
        boolean ownRows = groups.stream().anyMatch(relation::isIdentifiedBy);
        for (Term filter : filters) {
            ImpliedFilters.of(relation, filter)
                    .forEach(implied -> unitOf(implied).filters.add(implied));
            unitOf(filter).filters.add(filter);
        }
        if (!ownRows) {
            groups.forEach(group -> unitOf(group).groups.add(group));
        }
        List<Estimate> estimates = estimates();
        Optional<Estimate> driver =
                estimates.stream().filter(this::canDrive).min(Comparator.comparingDouble(this::costOfDriving));
        List<Narrowed> narrowed = new ArrayList<>();
        if (driver.isPresent()) {
            narrowed.add(narrowToChildren(driver.get().unit));
            units.remove(driver.get().unit);
            // Filters on a parent and on its children often go together, as the dates of an order and its lines do.
            estimates = estimates();
        }
        for (Estimate estimate : afterStretches(estimates)) {
            if (keepsFewParents(estimate)) {
                narrowed.add(addAmong(estimate.unit));
            } else {
                add(estimate.unit, Optional.empty());
            }
            expectedRows *= estimate.passing;
            refillThinBatches();
        }
        for (Narrowed some : narrowed) {
            if (!some.unit.groups.isEmpty()) {
                add(new Unit(some.unit.domain, List.of(), some.unit.groups), Optional.of(some.parents));
            }
        }
        if (ownRows) {
            stages.add(new Stage.ByOwnRow(relation.rowCount(), feed.hasMissing()));
        }
        return new Sieve(relation, rows, stages, hashedGroups, (long) expectedRows);
    }

    /** Adds the filters that test consecutive rows in bulk, which costs next to nothing, and gives the rest. */
    private List<Estimate> afterStretches(List<Estimate> estimates) {
        List<Estimate> rest = new ArrayList<>();
        List<Estimate> groups = new ArrayList<>();
        for (Estimate estimate : estimates) {
            Unit unit = estimate.unit;
            Optional<Stage> stage = unit.domain
                    .filter(domain ->
                            rows instanceof RowSet.Run && !unit.filters.isEmpty() && !(domain instanceof Domain.Parent))
                    .filter(domain -> domain.relation().rowCount() * (long) FILTER_TABLE_GAIN < rows.size()
                            && expectedRows * TOO_THIN_FOR_BULK > rows.size())
                    .flatMap(domain ->
                            lookUpStage(domain, new Unit(unit.domain, unit.filters, List.of()), Optional.empty()))
                    .filter(Stretches.class::isInstance);
            if (stage.isEmpty()) {
                rest.add(estimate);
                continue;
            }
            stages.add(stage.get());
            expectedRows *= estimate.passing;
            if (!unit.groups.isEmpty()) {
                groups.add(new Estimate(new Unit(unit.domain, List.of(), unit.groups), 1, 1));
            }
        }
        refillThinBatches();
        rest.addAll(groups);
        return rest;
    }

    /** Runs the filters so far, so that later stages get full batches of the rows that are left. */
    private void refillThinBatches() {
        if ((feed == Feed.ALL || feed == Feed.ALL_AND_MISSING) && codeCount == 1 && expectedRows * THIN < rows.size()) {
            Sieve filters = new Sieve(relation, rows, List.copyOf(stages), List.of(), (long) expectedRows);
            rows = RowCollector.passing(execution, filters, Long.MAX_VALUE);
            expectedRows = rows.size();
            stages.clear();
        }
    }

    private Unit unitOf(Term term) {
        return relation.domainOf(term)
                .map(domain -> unitsByDomain.computeIfAbsent(domain, _ -> newUnit(Optional.of(domain))))
                .orElseGet(() -> newUnit(Optional.empty()));
    }

    private Unit newUnit(Optional<Domain> domain) {
        units.add(new Unit(domain, new ArrayList<>(), new ArrayList<>()));
        return units.getLast();
    }

    private List<Estimate> estimates() {
        return units.stream()
                .map(this::estimate)
                .sorted(Comparator.comparingDouble(Estimate::costPerDroppedRow))
                .toList();
    }

    private Estimate estimate(Unit unit) {
        if (unit.filters.isEmpty() || rows.size() <= SMALL) {
            return new Estimate(unit, 1, 1);
        }

        boolean readsText = unit.filters.stream()
                .flatMap(Term::parts)
                .anyMatch(part -> part.type().storage() == DataType.Storage.BYTES);
        double cost = unit.domain
                .map(domain ->
                        1 + (readsText ? TEXT_COST : 1) * domain.relation().rowCount() / (double) rows.size())
                .orElse(readsText ? TEXT_COST : 2);
        return new Estimate(unit, Sieve.shareThatPasses(relation, rows, unit.filters), cost);
    }

    private boolean canDrive(Estimate estimate) {
        return !feed.isChosenByCaller()
                && rows.size() == relation.rowCount()
                && estimate.passing < 1
                && costOfDriving(estimate) < 1;
    }

    private double costOfDriving(Estimate estimate) {
        return childrenOf(estimate.unit)
                .map(children -> ChildRows.cost(children, estimate.passing))
                .orElse(Double.POSITIVE_INFINITY);
    }

    private Optional<Children> childrenOf(Unit unit) {
        return unit.domain.orElse(null) instanceof Domain.Parent parent
                ? execution.catalog().children(parent.join())
                : Optional.empty();
    }

    private Narrowed parentsPassing(Unit unit) {
        Domain domain = unit.domain.orElseThrow();
        Relation above = domain.relation();
        List<Term> filters = unit.filters.stream().map(domain::rebase).toList();
        return new Narrowed(
                unit,
                RowCollector.matching(execution, above, RowSet.all(above.rowCount()), filters, Long.MAX_VALUE),
                meetsMissing(domain) && Sieve.countPassing(above, new Rows().setMissing(), filters) > 0);
    }

    private boolean meetsMissing(Domain domain) {
        return feed.hasMissing() || domain.isMissed();
    }

    /** From now on the scan looks only at the children of the parents that pass. */
    private Narrowed narrowToChildren(Unit unit) {
        Narrowed passed = parentsPassing(unit);
        rows = ChildRows.of(execution, childrenOf(unit).orElseThrow(), passed.withMissing, passed.parents);
        expectedRows = rows.size();
        return passed;
    }

    private boolean keepsFewParents(Estimate estimate) {
        return estimate.passing < FEW_PARENTS
                && estimate.unit.domain.orElse(null) instanceof Domain.Parent parent
                && parent.relation().rowCount() <= FILTER_TABLE_GAIN * expectedRows;
    }

    private Narrowed addAmong(Unit unit) {
        Narrowed passed = parentsPassing(unit);
        stages.add(Among.of(unit.domain.orElseThrow(), passed.parents, passed.withMissing));
        return passed;
    }

    /** @param reachable the rows of the domain that the scan can meet, if that is not all of them */
    private void add(Unit unit, Optional<RowSet> reachable) {
        Optional<Stage> stage = unit.domain.flatMap(domain -> lookUpStage(domain, unit, reachable));
        if (stage.isPresent() && codeCount * stage.get().radix() <= Integer.MAX_VALUE) {
            stages.add(stage.get());
            codeCount *= stage.get().radix();
        } else {
            unit.filters.forEach(filter -> stages.add(new Stage.Filter(relation, filter)));
            hashedGroups.addAll(unit.groups);
        }
    }

    private Optional<Stage> lookUpStage(Domain domain, Unit unit, Optional<RowSet> reachable) {
        List<Term> filters = unit.filters.stream().map(domain::rebase).toList();
        List<Term> groups = unit.groups.stream().map(domain::rebase).toList();
        int size = domain.relation().rowCount();
        boolean withMissing = meetsMissing(domain);
        RowSet domainRows = reachable.orElse(RowSet.all(size));
        double gain = groups.isEmpty() ? FILTER_TABLE_GAIN : GROUP_TABLE_GAIN;
        if (domain instanceof Domain.Range) {
            // Its values are at hand without a join, and most of a range may be unused.
            gain /= FILTER_TABLE_GAIN * FILTER_TABLE_GAIN;
        }
        int tableCost = Math.max(domainRows.size(), size / FILTER_TABLE_GAIN);
        boolean tablePays = tableCost <= Math.max(Rows.BATCH, gain * expectedRows);
        boolean identified = groups.stream().anyMatch(domain.relation()::isIdentifiedBy);
        if (filters.isEmpty() && identified && !(tablePays && reachable.isPresent())) {
            return Optional.of(new Stage.ByDomainRow(domain, withMissing));
        }
        if (filters.isEmpty()
                && !identified
                && domain instanceof Domain.Parent
                && tableCost > Math.max(Rows.BATCH, expectedRows)) {
            Sieve above = sieveOfParents(domain, groups);
            if (above.isDenseWithin(Math.max(Rows.BATCH, (long) expectedRows * GROUP_TABLE_GAIN))) {
                return Optional.of(new Stage.BySieve(domain, above));
            }
        }
        return tablePays
                ? Optional.of(CodeTable.compute(execution, domain.relation(), domainRows, withMissing, filters, groups)
                        .stage(domain))
                : Optional.empty();
    }

    /** With fewer rows left than there are parents, it costs less to group only the parents that they lead to. */
    private Sieve sieveOfParents(Domain domain, List<Term> groups) {
        SieveBuilder above = new SieveBuilder(
                execution,
                domain.relation(),
                RowSet.all(domain.relation().rowCount()),
                meetsMissing(domain) ? Feed.ANY_AND_MISSING : Feed.ANY_ROWS);
        above.expectedRows = expectedRows;
        return above.build(List.of(), groups);
    }
}
