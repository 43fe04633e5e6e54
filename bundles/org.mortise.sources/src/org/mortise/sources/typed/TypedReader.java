package org.mortise.sources.typed;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.mortise.model.MortiseException;
import org.mortise.model.schema.FileExtraction;
import org.mortise.sources.ReadRequest;
import org.mortise.sources.RowPlace;
import org.mortise.sources.SourceFile;
import org.mortise.sources.SourcePart;
import org.mortise.sources.TableReader;
import org.mortise.sources.text.Coverage;

/** Reads columns from one file that has types. */
public final class TypedReader implements TableReader {
    private final SourceFile source;
    private final String format;
    private final int partSize;
    private final List<Target> targets;
    private final Coverage coverage;
    private TypedFile file;
    private long rows;
    private int sequence;

    public TypedReader(SourceFile source, String format, TypedFile file, ReadRequest request) {
        this.source = source;
        this.format = format;
        this.file = file;
        partSize = request.context().partSize();
        targets = Target.of((FileExtraction) request.extraction(), request.columns());
        coverage = new Coverage(source.size());
        try {
            source.readAs(format, () -> {
                file.select(
                        file.fieldsOf(request.columns(), source.name()),
                        targets.stream().map(Target::type).toList());
                return file;
            });
        } catch (MortiseException failure) {
            close();
            throw failure;
        }
    }

    @Override
    public long size() {
        return source.size();
    }

    @Override
    public synchronized Optional<SourcePart> next() {
        if (file == null) {
            return Optional.empty();
        }
        RowBuffer buffer = new RowBuffer(source.name(), rows + 1, targets);
        Optional<TypedFile.Portion> taken = source.readAs(format, () -> file.next(buffer, partSize));
        if (taken.isEmpty()) {
            close();
            return Optional.of(buffer.asPart(sequence++, coverage.upTo(1)));
        }
        TypedFile.Portion portion = taken.get();
        rows += portion.rows();
        return Optional.of(RowBuffer.lazyPart(
                sequence++,
                coverage.upTo(portion.fraction()),
                () -> source.readAs(format, () -> {
                    portion.decoding().run();
                    return buffer;
                })));
    }

    @Override
    public List<RowPlace> find(List<Long> rows) {
        return RowPlace.numbered(source.name(), rows);
    }

    @Override
    public synchronized void close() {
        if (file != null) {
            try {
                file.close();
            } catch (IOException failure) {
                throw source.unreadable(failure);
            } finally {
                file = null;
            }
        }
    }
}
