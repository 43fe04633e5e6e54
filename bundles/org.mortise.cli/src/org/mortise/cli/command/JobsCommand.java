package org.mortise.cli.command;

import java.io.IOException;
import org.mortise.cli.report.HistoryReport;
import org.mortise.service.Service;
import org.mortise.store.Job;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "jobs", header = "List the project's loads and model updates.", description = """
        Lists the latest jobs, newest first, whether the command line or the designer \
        ran them. Name one by its number to see what it did to each table, and its \
        errors.""", footer = """

        Examples:
          mortise jobs
          mortise jobs 12
          mortise jobs 12 --timeline""")
final class JobsCommand extends ProjectCommand {
    @Parameters(arity = "0..1", paramLabel = "JOB", description = "The number of a job.")
    private Long number;

    @Option(names = "--limit", paramLabel = "N", description = "How many jobs to list (default: 20).")
    private int limit = 20;

    @Option(names = "--timeline", description = "With a job: list what it did and waited for, and when.")
    private boolean timeline;

    @Spec
    private CommandSpec spec;

    @Mixin
    private FormatOption format;

    @Override
    int run(Service service) throws IOException {
        if (timeline && number == null) {
            throw new ParameterException(spec.commandLine(), "--timeline needs the number of a job");
        }
        // A folder that is no project is refused, rather than said to have no jobs.
        ask(service::draft);
        HistoryReport report = new HistoryReport(format.get(), terminal());
        if (number == null) {
            report.print(ask(call -> service.jobs(call, Math.max(0, limit))));
        } else {
            Job job = ask(call -> service.job(call, number));
            if (timeline) {
                report.printTimeline(job);
            } else {
                report.printDetails(job);
            }
        }
        return ExitCode.OK;
    }
}
