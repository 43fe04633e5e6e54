package org.mortise.service.tests.crash;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.mortise.model.Cancellation;
import org.mortise.model.LoadType;
import org.mortise.service.Call;
import org.mortise.service.Caller;
import org.mortise.service.JobResult;
import org.mortise.service.Monitor;
import org.mortise.service.Service;

/** The life of a tiny project. Every step changes what it answers. */
enum Step {
    FIRST_SAVE,
    FIRST_LOAD,
    INCREMENTAL_LOAD,
    COMPACTION,
    SAVE_THAT_ADDS,
    PURGE,
    FULL_LOAD,
    SAVE_THAT_DROPS,
    STAGING_LOAD;

    /** The sources are at this edition after all steps. */
    static final int LAST_EDITION = values().length;

    static final Call CALL = new Call(
            Caller.local(),
            new Monitor() {
                @Override
                public boolean confirm(String consequence) {
                    return true;
                }
            },
            Cancellation.NEVER);

    private static final int ORDERS = 40;
    private static final String ORDER_HEADER = "id,customer,amount";
    private static final String SCHEMA = """
            schema s source f folder '.'
            table customers from f csv 'customers.csv' { id int key, rate int }
            table orders from f csv 'orders.csv' incremental from f csv 'changes.csv' %s retain id > 4
              { id int key, customer int, amount int, worth = amount * customers.rate %s }
            table visits from f csv 'visits.csv' incremental from f csv 'visits.csv' since max(seq)
              { seq int, customer int }
            table logs from f csv 'log*.csv' incremental from f csv 'log*.csv' { edition int }
            join orders(customer) -> customers(id)
            %s
            """;
    private static final String ANALYSIS = "analysis totals = select customers.id, sum(orders.amount) as amount";

    /** Writes the files that this step reads. */
    void prepare(Path project) throws IOException {
        writeSources(project, ordinal(), this == COMPACTION ? ORDERS : 3);
        Files.writeString(project.resolve("s.schema"), schema());
    }

    private String schema() {
        if (compareTo(SAVE_THAT_ADDS) < 0) {
            return SCHEMA.formatted("", "", ANALYSIS);
        }
        return compareTo(SAVE_THAT_DROPS) < 0
                ? SCHEMA.formatted("", ", extra = worth + 1", ANALYSIS + " join visits(customer) -> customers(id)")
                : SCHEMA.formatted("load filter id % 2 = 0", ", extra = worth + 2", "");
    }

    static void writeSources(Path project, int edition, int changes) throws IOException {
        IntFunction<String> order = id -> id + "," + (id + edition) % 4 + "," + (edition * 100 + id);
        write(project.resolve("customers.csv"), "id,rate", 3, id -> id + "," + (edition + id));
        write(project.resolve("orders.csv"), ORDER_HEADER, ORDERS, order);
        write(project.resolve("changes.csv"), ORDER_HEADER, changes, row -> order.apply(ORDERS + 1 - row));
        write(project.resolve("visits.csv"), "seq,customer", visitsAt(edition), seq -> seq + "," + seq % 3);
        for (int log = 0; log <= edition; log++) {
            String line = String.valueOf(log);
            write(project.resolve("log" + log + ".csv"), "edition", 1, _ -> line);
        }
    }

    static int visitsAt(int edition) {
        return 10 + 2 * edition;
    }

    private static void write(Path file, String header, int rows, IntFunction<String> row) throws IOException {
        Files.writeString(
                file, IntStream.range(0, rows).mapToObj(row).collect(Collectors.joining("\n", header + "\n", "\n")));
    }

    /** Returns the errors that the job reported. */
    List<String> run(Service service) {
        Optional<JobResult> job = switch (this) {
            case FIRST_SAVE, SAVE_THAT_ADDS, SAVE_THAT_DROPS ->
                service.save(CALL, Optional.empty()).update();
            case FIRST_LOAD, FULL_LOAD -> load(service, LoadType.FULL);
            case INCREMENTAL_LOAD, COMPACTION -> load(service, LoadType.INCREMENTAL);
            case PURGE -> load(service, LoadType.PURGE);
            case STAGING_LOAD -> load(service, LoadType.STAGING);
        };
        return job.map(JobResult::errors).orElse(List.of());
    }

    private static Optional<JobResult> load(Service service, LoadType type) {
        return Optional.of(service.load(CALL, Service.EVERYTHING, type));
    }
}
