package org.mortise.cli.command;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.mortise.service.Service;
import org.mortise.store.Job;
import org.mortise.store.StopRequest;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "stop", header = "Stop a job that runs or waits, in any program.", description = """
        Asks a job to stop, and waits until it has. Its source queries are cancelled, and \
        it publishes nothing. A job that does not react in time is aborted.""", footer = """
        Examples:
          mortise stop
          mortise stop 12 --timeout 60""")
final class StopCommand extends ProjectCommand {
    @Parameters(
            arity = "0..1",
            paramLabel = "JOB",
            description = "The number of a job (default: all that run or wait).")
    private Long number;

    @Option(names = "--timeout", paramLabel = "SECONDS", description = "When to abort the job (default: 10).")
    private long timeOut = StopRequest.USUAL_TIME_OUT.toSeconds();

    @Override
    int run(Service service) throws IOException {
        // A folder that is no project is refused, rather than said to have no jobs.
        ask(service::draft);
        List<Job> jobs = ask(call -> service.stop(call, Optional.ofNullable(number), Duration.ofSeconds(timeOut)));
        if (jobs.isEmpty()) {
            terminal().print("No job is running or waiting.");
        }
        for (Job job : jobs) {
            terminal().print("Job " + job.id() + " " + fateOf(job));
        }
        boolean tooLate =
                jobs.stream().anyMatch(job -> job.isUnfinished() || job.status().hasPublished());
        return tooLate ? ExitCode.SOFTWARE : ExitCode.OK;
    }

    private static String fateOf(Job job) {
        return switch (job.status()) {
            case STOPPED -> "was interrupted, and published nothing.";
            case ABORTED -> "was aborted, and published nothing.";
            case FAILED -> "has failed, and published nothing.";
            case SUCCEEDED, FINISHED_WITH_ERRORS -> "has already published, so it was too late to stop it.";
            case RUNNING -> "is publishing, so it is too late to stop it.";
        };
    }
}
