package org.mortise.sources.detect;

import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.mortise.model.MortiseException;
import org.mortise.model.schema.Column;
import org.mortise.sources.SourceFile;
import org.mortise.sources.text.Header;
import org.mortise.sources.text.Slice;
import org.mortise.sources.text.TextFile;

/** The files of a pattern as one, for detection. They must have the same columns in the same order, or be JSON. */
final class FileChain implements TextFile {
    private final Iterator<SourceFile> unopened;
    private final Function<SourceFile, TextFile> opener;
    private final List<TextFile> opened = new CopyOnWriteArrayList<>();

    FileChain(List<SourceFile> files, Function<SourceFile, TextFile> opener) {
        unopened = files.iterator();
        this.opener = opener;
        opened.add(opener.apply(unopened.next()));
    }

    /** Slices are read later, so only the first file can be named for certain. */
    @Override
    public String name() {
        return opened.getFirst().name() + " or a later file";
    }

    @Override
    public Header header() {
        return opened.getFirst().header();
    }

    @Override
    public int[] fieldsOf(List<Column> columns) {
        return opened.getFirst().fieldsOf(columns);
    }

    @Override
    public List<String> namesSeen() {
        return opened.stream()
                .flatMap(file -> file.namesSeen().stream())
                .distinct()
                .toList();
    }

    @Override
    public Optional<Slice> next() {
        Optional<Slice> slice = opened.getLast().next();
        while (slice.isEmpty() && unopened.hasNext()) {
            opened.getLast().close();
            opened.add(opener.apply(unopened.next()));
            List<String> names = opened.getLast().header().names();
            if (names.size() != header().names().size()
                    || !IntStream.range(0, names.size()).allMatch(field -> header().isAt(names.get(field), field))) {
                throw new MortiseException(opened.getLast().name() + " has other columns than "
                        + opened.getFirst().name()
                        + ", or another order; detect one file, and then give its table the pattern");
            }
            slice = opened.getLast().next();
        }
        return slice;
    }

    @Override
    public String encodingAdvice() {
        return opened.getFirst().encodingAdvice();
    }

    @Override
    public void close() {
        opened.getLast().close();
    }
}
