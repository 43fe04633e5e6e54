package org.mortise.sources;

import java.util.List;
import java.util.Optional;
import org.eclipse.emf.ecore.EObject;
import org.mortise.model.ModelException;
import org.mortise.model.csv.CsvOptions;
import org.mortise.model.schema.Extraction;
import org.mortise.model.schema.FileExtraction;
import org.mortise.model.schema.Incremental;
import org.mortise.model.schema.Table;
import org.mortise.sources.csv.CsvFile;
import org.mortise.sources.text.TextFile;
import org.mortise.sources.text.TextReader;

/** Reads the files of a folder, each by the reader of its format. */
final class FileConnector implements Connector {
    @Override
    public TableReader open(ReadRequest request) {
        return open(
                request,
                Sources.filesOf(
                        (FileExtraction) request.extraction(), request.context().projectFolder()));
    }

    static TableReader open(ReadRequest request, List<SourceFile> files) {
        FileExtraction extraction = checked(request.extraction());
        int partSize = request.context().partSize();
        return Concatenation.ofFiles(
                files,
                file -> new TextReader(file, () -> open(extraction, file, partSize), extraction, request.columns()));
    }

    @Override
    public List<SourceColumn> columns(Extraction extraction, SourceContext context) {
        FileExtraction files = checked(extraction);
        try (TextFile file =
                open(files, Sources.filesOf(files, context.projectFolder()).getLast(), context.partSize())) {
            return file.header().names().stream()
                    .map(name -> new SourceColumn(name, Optional.empty()))
                    .toList();
        }
    }

    private static FileExtraction checked(Extraction extraction) {
        EObject owner =
                extraction.eContainer() instanceof Incremental clause ? clause.eContainer() : extraction.eContainer();
        List<ModelException> faults = owner instanceof Table table ? CsvOptions.check(table) : List.of();
        if (!faults.isEmpty()) {
            throw faults.getFirst();
        }
        return (FileExtraction) extraction;
    }

    private static TextFile open(FileExtraction extraction, SourceFile file, int partSize) {
        boolean emptyIsNull = CsvOptions.nullsIn(extraction.getOptions()).contains("");
        return new CsvFile(file, CsvOptions.dialectOf(extraction), emptyIsNull, partSize);
    }
}
