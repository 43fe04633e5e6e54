package org.mortise.cli.command;

import java.io.IOException;
import org.mortise.cli.report.JobReport;
import org.mortise.cli.report.PurgeReport;
import org.mortise.model.LoadType;
import org.mortise.service.Service;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "load", header = "Read the sources and index the joins.", description = """
                Loads the saved version of each schema, in full unless told otherwise; a schema \
                that was never saved is saved first. The new data is published in one step at the \
                end: a table that fails keeps its previous rows, and Ctrl+C leaves everything as \
                it was.""", footer = """

                Examples:
                  mortise load
                  mortise load shop.orders --incremental
                  mortise load --purge --preview""")
final class LoadCommand extends ProjectCommand {
    @Parameters(
            arity = "0..1",
            paramLabel = "SCHEMA[.OBJECT]",
            description =
                    "A schema or a table (default: everything). A table's name alone will do where it is unambiguous.")
    private String target = Service.EVERYTHING;

    @ArgGroup
    private Type type = new Type();

    @Option(
            names = "--preview",
            description = "With --purge: count the rows that would be deleted, and change nothing.")
    private boolean preview;

    @Option(
            names = "--yes",
            description =
                    "Do not ask before a full load empties a table or drops rows that incremental loads gathered.")
    private boolean yes;

    @Spec
    private CommandSpec spec;

    @Mixin
    private FormatOption format;

    private static final class Type {
        @Option(
                names = "--incremental",
                description = "Read only the changes of tables that say incremental, and load the others in full.")
        private boolean incremental;

        @Option(names = "--staging", description = "Make the engine's copy anew from staging, and read no source.")
        private boolean staging;

        @Option(names = "--purge", description = "Delete the rows that retain and exclude do not keep.")
        private boolean purge;

        LoadType get() {
            if (incremental) {
                return LoadType.INCREMENTAL;
            }
            return staging ? LoadType.STAGING : purge ? LoadType.PURGE : LoadType.FULL;
        }
    }

    @Override
    int run(Service service) throws IOException {
        if (preview) {
            if (type.get() != LoadType.PURGE) {
                throw new ParameterException(spec.commandLine(), "--preview goes with --purge");
            }
            PurgeReport report = new PurgeReport(ask(false, call -> service.previewPurge(call, target)), terminal());
            return report.print(format.get()) ? ExitCode.OK : ExitCode.SOFTWARE;
        }
        JobReport report = new JobReport(ask(yes, call -> service.load(call, target, type.get())), terminal());
        report.printLoad(format.get());
        return report.printErrors() ? ExitCode.SOFTWARE : ExitCode.OK;
    }
}
