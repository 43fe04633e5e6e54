package org.mortise.staging;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonParseException;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.mortise.model.MortiseException;

/**
 * The file of the rows that a table's loads have set aside.
 *
 * @param withValues whether it may hold values of the rows, and not only their places
 */
public record Rejects(String id, int rows, boolean withValues) {
    private static final Gson GSON = new GsonBuilder().disableHtmlEscaping().create();

    public Rejects {
        DataFolder.checkId(id);
    }

    public static Rejects write(Transaction transaction, List<RejectedRow> rows, boolean withValues) {
        Rejects rejects = new Rejects(DataFolder.newId(), rows.size(), withValues);
        Path path = transaction.folder().rejectsFile(rejects.id());
        try (DiskFile file = DiskFile.create(path)) {
            Writer out = new BufferedWriter(new OutputStreamWriter(file.stream(), StandardCharsets.UTF_8));
            for (RejectedRow row : rows) {
                out.append(GSON.toJson(withValues ? row : row.withoutValues())).append('\n');
            }
            out.flush();
        } catch (IOException failure) {
            throw Disk.failure("write", path, failure);
        }
        transaction.add(path);
        return rejects;
    }

    /** The first rows, in the order in which they were read. */
    public List<RejectedRow> read(DataFolder folder, int most) {
        Path path = folder.rejectsFile(id);
        try (Stream<String> lines = Files.lines(path)) {
            List<RejectedRow> found = lines.limit(most)
                    .map(line -> GSON.fromJson(line, RejectedRow.class))
                    .toList();
            if (found.size() != Math.min(most, rows)) {
                throw new JsonParseException("rows are missing");
            }
            return found;
        } catch (IOException failure) {
            throw Disk.failure("read", path, failure);
        } catch (JsonParseException | UncheckedIOException failure) {
            throw new MortiseException(path + " is damaged; a full load of its table writes it anew", failure);
        }
    }
}
