package org.mortise.service.local;

import java.util.Collection;
import java.util.HashSet;
import java.util.Set;
import org.mortise.loader.LoadListener;
import org.mortise.loader.Phase;
import org.mortise.model.schema.Table;
import org.mortise.service.Monitor;
import org.mortise.service.Monitor.Activity;
import org.mortise.service.Monitor.Step;

/** Passes the loader's events on as plain values. */
final class LoadProgress implements LoadListener {
    private final Monitor monitor;
    private final Set<Table> tables = new HashSet<>();
    private final Set<Table> ended = new HashSet<>();

    LoadProgress(Monitor monitor) {
        this.monitor = monitor;
    }

    /** Derived tables may join these later. */
    synchronized void start(Collection<Table> asked) {
        tables.clear();
        tables.addAll(asked);
        ended.clear();
        reportTables();
    }

    private void reportTables() {
        report("all tables", Activity.LOADING, ended.size(), tables.size());
    }

    private void report(String task, Activity activity, int done, int inAll) {
        monitor.progress(
                done == inAll
                        ? new Step(task, Activity.DONE, 1, 0)
                        : new Step(task, activity, (double) done / inAll, 0));
    }

    @Override
    public void waiting() {
        monitor.note("waiting for another job on this project to end");
    }

    @Override
    public synchronized void progress(Table table, Phase phase, double fraction, long rows) {
        Activity activity = switch (phase) {
            case READING -> Activity.READING;
            case BUILDING -> Activity.BUILDING;
            case DONE -> Activity.DONE;
            case FAILED -> Activity.FAILED;
        };
        monitor.progress(new Step(Names.qualified(table), activity, fraction, rows));
        tables.add(table);
        if (phase == Phase.DONE || phase == Phase.FAILED) {
            ended.add(table);
            reportTables();
        }
    }

    @Override
    public void indexing(int joinsDone, int joinsInAll) {
        report("joins", Activity.INDEXING, joinsDone, joinsInAll);
    }

    @Override
    public void deviation(Table table, String reason) {
        monitor.note(Names.qualified(table) + " " + reason);
    }

    @Override
    public boolean confirmDropping(Table table, long rows) {
        return monitor.confirm("the source of " + Names.qualified(table) + " no longer has " + rows
                + " of the rows that incremental loads gathered, so this full load would drop them");
    }

    @Override
    public boolean confirmEmptying(Table table, long rowsNow) {
        return monitor.confirm("the source of " + Names.qualified(table)
                + " has no rows, so this load would delete the " + rowsNow + " that the table holds");
    }
}
