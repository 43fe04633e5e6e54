package org.mortise.cli.report;

import java.io.IOException;
import java.util.List;
import java.util.stream.Collectors;
import org.mortise.cli.output.Format;
import org.mortise.cli.output.Terminal;
import org.mortise.service.impact.Dependent;
import org.mortise.service.impact.Mark;
import org.mortise.service.impact.Need;
import org.mortise.service.impact.Plan;

/** What changes cost, and what depends on them. */
public record PlanReport(Format format, Terminal terminal) {
    private record Use(String changed, Dependent dependent) {}

    /** A program that reads rows gets one kind of them, and the rest as notes. */
    public void print(Plan plan) throws IOException {
        if (format == Format.TABLE && plan.objects().isEmpty()) {
            terminal.print("No changes: the schema files say the same as their saved versions.");
        } else {
            new Columns<Plan.Step>()
                    .text("object", Plan.Step::object)
                    .text("load", step -> step.load().word())
                    .text("reason", Plan.Step::reason)
                    .print(plan.objects(), format, terminal);
        }
        if (format != Format.TABLE) {
            plan.uses()
                    .forEach(use -> terminal.note(use.changed() + " is used by "
                            + use.dependents().stream().map(Dependent::toString).collect(Collectors.joining(", "))));
        } else if (!plan.uses().isEmpty()) {
            terminal.print("");
            printUses(plan);
        }
        plan.waiting().forEach(step -> terminal.note(waits(step.object(), step.load(), step.reason())));
        plan.losses().forEach(loss -> terminal.tell("warning: " + loss));
    }

    public void printUses(Plan plan) throws IOException {
        List<Use> uses = plan.uses().stream()
                .flatMap(use -> use.dependents().stream().map(dependent -> new Use(use.changed(), dependent)))
                .toList();
        new Columns<Use>()
                .text("changed", Use::changed)
                .text("kind", use -> use.dependent().kind())
                .text("dependent", use -> use.dependent().name())
                .print(uses, format, terminal);
    }

    public void printDependents(List<Dependent> dependents) throws IOException {
        new Columns<Dependent>()
                .text("kind", Dependent::kind)
                .text("dependent", Dependent::name)
                .print(dependents, format, terminal);
    }

    /** A table that has no data yet shows as such in any description. */
    public void noteMarks(List<Mark> marks) {
        for (Mark mark : marks) {
            String name = mark.object().schema() + "." + mark.object().table();
            if (mark.load() != Need.NONE && mark.data() != Mark.Data.ABSENT) {
                terminal.note(waits(name, mark.load(), mark.reason()));
            }
            mark.nullColumns()
                    .forEach(column -> terminal.note(name + "." + column + " is null until its next full load"));
        }
    }

    private static String waits(String object, Need load, String reason) {
        return object + " waits for a " + load.word() + " load, since " + reason + "; `mortise apply` runs it";
    }
}
