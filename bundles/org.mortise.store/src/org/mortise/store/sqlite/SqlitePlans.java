package org.mortise.store.sqlite;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.mortise.store.PlanRun;
import org.mortise.store.PlanStore;

final class SqlitePlans implements PlanStore {
    private static final String SUSPEND = """
            insert into plans (plan_key, suspended) values (?, ?)
            on conflict do update set suspended = excluded.suspended, schedule = null, until = null
            where suspended <> excluded.suspended""";
    private static final String ADVANCE = """
            insert into plans (plan_key, suspended, schedule, until) values (?, 0, ?, ?)
            on conflict do update set schedule = excluded.schedule, until = excluded.until where not suspended""";
    private static final String START = """
            insert into plan_runs (plan_key, plan, due, started, outcome, jobs) values (?, ?, ?, ?, 'RUNNING', '')
            returning *""";
    private static final String UPDATE =
            "update plan_runs set ended = ?, outcome = ?, jobs = ?, remark = ? where id = ?";

    private final Database database;

    SqlitePlans(Database database) {
        this.database = database;
    }

    @Override
    public boolean isSuspended(String plan) {
        return !read("select 1 from plans where plan_key = ? and suspended", row -> row.getInt(1), keyOf(plan))
                .isEmpty();
    }

    @Override
    public void setSuspended(String plan, boolean suspended) {
        write(SUSPEND, keyOf(plan), suspended);
    }

    @Override
    public Optional<Progress> progressOf(String plan) {
        return read(
                        "select schedule, until from plans where plan_key = ? and until is not null",
                        row -> new Progress(row.getString(1), Instant.parse(row.getString(2))),
                        keyOf(plan))
                .stream()
                .findFirst();
    }

    @Override
    public void setProgress(String plan, Progress progress) {
        write(ADVANCE, keyOf(plan), progress.schedule(), progress.until().toString());
    }

    @Override
    public PlanRun start(String plan, Optional<Instant> due, Instant started) {
        return database.write(transaction -> transaction
                .query(START, SqlitePlans::runOf, keyOf(plan), plan, textOf(due), started.toString())
                .getFirst());
    }

    @Override
    public void update(PlanRun run) {
        String jobs = run.jobs().stream().map(String::valueOf).collect(Collectors.joining(" "));
        write(
                UPDATE,
                textOf(run.ended()),
                run.outcome().name(),
                jobs,
                run.remark().orElse(null),
                run.id());
    }

    @Override
    public List<PlanRun> running(String plan) {
        return read(
                "select * from plan_runs where plan_key = ? and outcome = 'RUNNING'", SqlitePlans::runOf, keyOf(plan));
    }

    @Override
    public List<PlanRun> latest(String plan, int limit) {
        return read(
                "select * from plan_runs where plan_key = ? order by id desc limit ?",
                SqlitePlans::runOf,
                keyOf(plan),
                limit);
    }

    private <T> List<T> read(String sql, Transaction.RowReader<T> reader, Object... parameters) {
        return database.read(transaction -> transaction.query(sql, reader, parameters));
    }

    private void write(String sql, Object... parameters) {
        database.write(transaction -> {
            transaction.execute(sql, parameters);
            return null;
        });
    }

    private static PlanRun runOf(ResultSet row) throws SQLException {
        return new PlanRun(
                row.getLong("id"),
                row.getString("plan"),
                Optional.ofNullable(row.getString("due")).map(Instant::parse),
                Instant.parse(row.getString("started")),
                Optional.ofNullable(row.getString("ended")).map(Instant::parse),
                PlanRun.Outcome.valueOf(row.getString("outcome")),
                Stream.of(row.getString("jobs").split(" "))
                        .filter(job -> !job.isEmpty())
                        .map(Long::valueOf)
                        .toList(),
                Optional.ofNullable(row.getString("remark")));
    }

    private static String textOf(Optional<Instant> instant) {
        return instant.map(Instant::toString).orElse(null);
    }

    private static String keyOf(String plan) {
        return plan.toLowerCase(Locale.ROOT);
    }
}
