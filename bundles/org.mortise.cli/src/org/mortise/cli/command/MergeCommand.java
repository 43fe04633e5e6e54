package org.mortise.cli.command;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.mortise.cli.output.Format;
import org.mortise.cli.output.Words;
import org.mortise.cli.report.DifferenceReport;
import org.mortise.dsl.edit.SchemaMerge.Conflict;
import org.mortise.dsl.edit.SchemaMerge.Side;
import org.mortise.model.MortiseException;
import org.mortise.model.Suggestions;
import org.mortise.service.Call;
import org.mortise.service.CheckResult;
import org.mortise.service.Service;
import org.mortise.service.versions.DraftStatus;
import org.mortise.service.versions.MergePlan;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "merge",
        header = "Carry an obsolete draft over to the newest version.",
        description = """
        A draft is obsolete once someone else has saved a version. Merging takes each \
        source, object and join from whichever side changed it. What both changed is a \
        conflict: it is shown, and nothing is merged until you choose a side for each. \
        The result is a draft, for you to save.""",
        footer = """

        Examples:
          mortise merge
          mortise merge shop --mine orders --theirs '*'""")
final class MergeCommand extends ProjectCommand {
    private static final String THE_REST = "*";

    @Parameters(arity = "0..1", paramLabel = "SCHEMA", description = "One schema (default: all).")
    private String schema = "";

    @Option(
            names = "--mine",
            paramLabel = "NAME",
            description = "Keep the draft's side of this conflict, or with * of all others.")
    private List<String> mine = List.of();

    @Option(names = "--theirs", paramLabel = "NAME", description = "Take the newest version's side, likewise.")
    private List<String> theirs = List.of();

    @Option(
            names = "--both",
            paramLabel = "NAME",
            description = "Take the changes of both, if they are to different lines.")
    private List<String> both = List.of();

    @Override
    int run(Service service) throws IOException {
        List<MergePlan> plans = ask(call -> (schema.isEmpty()
                        ? service.versions().status(call).stream()
                                .filter(DraftStatus::canMerge)
                                .map(DraftStatus::schema)
                        : Stream.of(schema))
                .map(name -> service.versions().planMerge(call, name))
                .toList());
        List<Conflict> open = plans.stream()
                .flatMap(plan -> plan.conflicts().stream())
                .filter(conflict -> choiceFor(conflict).isEmpty())
                .toList();
        if (!open.isEmpty()) {
            new DifferenceReport(Format.TABLE, terminal()).printConflicts(open);
            throw new MortiseException("nothing was merged, because of " + Words.count(open.size(), "conflict")
                    + "; choose a side for each, as in: "
                    + suggest("merge", "--mine", open.getFirst().name()));
        }
        requireKnownNames(plans);
        for (MergePlan plan : plans) {
            List<Side> choices = plan.conflicts().stream()
                    .map(each -> choiceFor(each).orElseThrow())
                    .toList();
            DraftStatus merged = ask(call -> service.versions().merge(call, plan, choices));
            terminal()
                    .print(
                            !merged.isDraft()
                                    ? merged.fileName() + " now follows version " + merged.newest() + "."
                                    : "Merged the draft of " + merged.schema() + " onto version " + merged.newest()
                                            + ". To put it to use: " + suggest("save"));
        }
        if (plans.isEmpty()) {
            terminal().print("Nothing to merge: no version is newer than the schema files.");
            return ExitCode.OK;
        }
        return check(service);
    }

    /** Changes that do not conflict may still not fit, such as a new join to a table that was renamed. */
    private int check(Service service) {
        if (ask(service.versions()::status).stream().noneMatch(DraftStatus::isDraft)) {
            return ExitCode.OK;
        }
        CheckResult result = service.check(Call.unattended());
        Failures.report(result.diagnostics(), terminal());
        return result.valid() ? ExitCode.OK : ExitCode.SOFTWARE;
    }

    /** With a star for both, another star takes the conflicts that overlap. */
    private Optional<Side> choiceFor(Conflict conflict) {
        List<Side> named = sidesOf(conflict.name());
        List<Side> sides = (named.isEmpty() ? sidesOf(THE_REST) : named)
                .stream().filter(conflict::allows).toList();
        if (named.isEmpty() && sides.contains(Side.BOTH)) {
            return Optional.of(Side.BOTH);
        }
        return sides.size() == 1 ? Optional.of(sides.getFirst()) : Optional.empty();
    }

    private List<Side> sidesOf(String name) {
        return Stream.of(Side.values())
                .filter(side -> namesFor(side).stream().anyMatch(name::equalsIgnoreCase))
                .toList();
    }

    private List<String> namesFor(Side side) {
        return switch (side) {
            case MINE -> mine;
            case THEIRS -> theirs;
            case BOTH -> both;
        };
    }

    /** Beside a star, a misspelt name would quietly get the other side. */
    private void requireKnownNames(List<MergePlan> plans) {
        List<String> names = plans.stream()
                .flatMap(plan -> plan.conflicts().stream())
                .map(Conflict::name)
                .toList();
        for (String name : Stream.of(mine, theirs, both).flatMap(List::stream).toList()) {
            if (!name.equals(THE_REST) && names.stream().noneMatch(name::equalsIgnoreCase)) {
                throw new MortiseException("nothing was merged, since there is no conflict called " + name
                        + Suggestions.didYouMean(name, names));
            }
        }
    }
}
