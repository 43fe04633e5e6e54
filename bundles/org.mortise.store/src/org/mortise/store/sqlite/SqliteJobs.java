package org.mortise.store.sqlite;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.mortise.model.RowDelta;
import org.mortise.store.Job;
import org.mortise.store.JobStore;
import org.mortise.store.ObjectResult;

final class SqliteJobs implements JobStore {
    private static final String START =
            "insert into jobs (kind, target, user, started, status) values (?, ?, ?, ?, 'RUNNING') returning *";
    private static final String UPDATE = "update jobs set status = ?, ended = ?, error = ? where id = ?";
    private static final String INSERT_OBJECT = """
            insert into job_objects
              (job, position, schema_name, object_name, rows, collapsed, nanos, error, added, replaced, removed)
            values (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)""";

    private final Database database;

    SqliteJobs(Database database) {
        this.database = database;
    }

    @Override
    public Job start(Job.Kind kind, String target, String user, Instant started) {
        return database.write(transaction -> transaction
                .query(START, row -> readJob(row, List.of()), kind.name(), target, user, started.toString())
                .getFirst());
    }

    @Override
    public void update(Job job) {
        database.write(transaction -> {
            String ended = job.ended().map(Instant::toString).orElse(null);
            transaction.execute(UPDATE, job.status().name(), ended, job.error().orElse(null), job.id());
            transaction.execute("delete from job_objects where job = ?", job.id());
            int position = 0;
            for (ObjectResult result : job.objects()) {
                transaction.execute(
                        INSERT_OBJECT,
                        job.id(),
                        position++,
                        result.schema(),
                        result.object(),
                        result.rows(),
                        result.collapsed(),
                        result.time().toNanos(),
                        result.error().orElse(null),
                        result.delta().map(RowDelta::added).orElse(null),
                        result.delta().map(RowDelta::replaced).orElse(null),
                        result.delta().map(RowDelta::removed).orElse(null));
            }
            return job;
        });
    }

    @Override
    public List<Job> running() {
        return jobs("select * from jobs where status = 'RUNNING' order by id");
    }

    @Override
    public List<Job> latest(int limit) {
        return jobs("select * from jobs order by id desc limit ?", limit);
    }

    private List<Job> jobs(String sql, Object... parameters) {
        return database.read(transaction ->
                transaction.query(sql, row -> readJob(row, objectsOf(transaction, row.getLong("id"))), parameters));
    }

    private static List<ObjectResult> objectsOf(Transaction transaction, long job) throws SQLException {
        return transaction.query(
                "select * from job_objects where job = ? order by position", SqliteJobs::readObject, job);
    }

    private static Job readJob(ResultSet row, List<ObjectResult> objects) throws SQLException {
        return new Job(
                row.getLong("id"),
                Job.Kind.valueOf(row.getString("kind")),
                row.getString("target"),
                row.getString("user"),
                Instant.parse(row.getString("started")),
                Job.Status.valueOf(row.getString("status")),
                Optional.ofNullable(row.getString("ended")).map(Instant::parse),
                Optional.ofNullable(row.getString("error")),
                objects);
    }

    private static ObjectResult readObject(ResultSet row) throws SQLException {
        return new ObjectResult(
                row.getString("schema_name"),
                row.getString("object_name"),
                row.getLong("rows"),
                row.getLong("collapsed"),
                Duration.ofNanos(row.getLong("nanos")),
                Optional.ofNullable(row.getString("error")),
                row.getObject("added") == null
                        ? Optional.empty()
                        : Optional.of(
                                new RowDelta(row.getLong("added"), row.getLong("replaced"), row.getLong("removed"))));
    }
}
