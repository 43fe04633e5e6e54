package org.mortise.service.rows;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import org.mortise.model.MortiseException;
import org.mortise.service.Answer;
import org.mortise.service.Answers;
import org.mortise.service.Call;
import org.mortise.service.Script;
import org.mortise.service.Service;

/** A result that was written to a file. */
public record Export(Path file, long rows, List<String> notes) {
    /** Runs one query, and writes its rows in the format that the file's name asks for. */
    public static Export write(Service service, Call call, Script script, Path file) {
        return write(asking -> service.query(asking, script), call, file);
    }

    /** @param question gives one answer */
    public static Export write(Function<Call, Answers> question, Call call, Path file) {
        ExportFormat format = ExportFormat.of(file);
        try (Answers answers = question.apply(call)) {
            Answer answer = answers.next();
            if (answers.hasNext()) {
                throw new MortiseException(
                        "a file holds one result, and there are several queries; export one at a time");
            }
            format.write(answer, file, call.cancellation());
            return new Export(file, answer.rowCount(), answer.notes());
        }
    }
}
