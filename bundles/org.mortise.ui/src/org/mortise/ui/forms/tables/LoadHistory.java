package org.mortise.ui.forms.tables;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.mortise.model.schema.DataObject;
import org.mortise.service.jobs.ObjectLine;
import org.mortise.store.Job;
import org.mortise.store.ObjectResult;

/**
 * What the project's latest jobs say of one schema.
 *
 * @param lastLoad the one that runs, or else the newest
 * @param errors why a table's latest load failed, by the name of the table
 */
record LoadHistory(Optional<Job> lastLoad, Map<String, String> errors) {
    static LoadHistory of(String schema, List<Job> newestFirst) {
        List<Job> loads = newestFirst.stream()
                .filter(job -> job.kind() != Job.Kind.MODEL_UPDATE && concerns(job, schema))
                .sorted(Comparator.comparing(Job::started).reversed())
                .toList();
        Map<String, String> errors = new HashMap<>();
        for (Job job : loads.reversed()) {
            for (ObjectResult result : job.objects()) {
                if (result.schema().equalsIgnoreCase(schema)) {
                    errors.compute(result.object(), (_, _) -> result.error().orElse(null));
                }
            }
        }
        return new LoadHistory(
                loads.stream()
                        .filter(job -> job.isUnfinished() && !job.isQueued())
                        .findFirst()
                        .or(() -> loads.stream().findFirst()),
                errors);
    }

    /** Of a job that has not begun, only its target tells what it is for. */
    private static boolean concerns(Job job, String schema) {
        List<ObjectLine> lines = ObjectLine.of(job);
        return lines.isEmpty()
                ? job.target().isEmpty()
                        || Stream.of(job.target().replace("\"", "").split(", "))
                                .anyMatch(target -> target.split("\\.")[0].equalsIgnoreCase(schema))
                : lines.stream().anyMatch(line -> line.track().schema().equalsIgnoreCase(schema));
    }

    Optional<String> errorOf(DataObject table) {
        return Optional.ofNullable(errors.get(table.getName()));
    }
}
