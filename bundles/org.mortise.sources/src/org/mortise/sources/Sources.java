package org.mortise.sources;

import java.nio.file.Path;
import java.util.List;
import org.mortise.model.ModelException;
import org.mortise.model.schema.FileExtraction;
import org.mortise.model.schema.FolderSource;
import org.mortise.model.schema.Table;
import org.mortise.sources.csv.Chunker;
import org.mortise.sources.csv.CsvTableReader;

/** Opens the source of a table. */
public final class Sources {
    private Sources() {}

    /** @param projectFolder what relative paths start from */
    public static TableReader open(Table table, Path projectFolder) {
        return open(table, projectFolder, Chunker.USUAL_SIZE);
    }

    /** @param partSize about how many characters a part of a text file holds */
    public static TableReader open(Table table, Path projectFolder, int partSize) {
        List<SourceFile> files = filesOf(table, projectFolder);
        return new CsvTableReader(table, (FileExtraction) table.getExtractions().getFirst(), files, partSize);
    }

    /** The files that a table reads, in order. Never none. */
    public static List<SourceFile> filesOf(Table table, Path projectFolder) {
        if (table.getExtractions().getFirst() instanceof FileExtraction csv
                && csv.getSource() instanceof FolderSource folder) {
            return FilePattern.find(projectFolder, folder.getPath(), csv.getPath());
        }
        throw new ModelException(table, "table " + table.getName() + " has no source to read from");
    }
}
