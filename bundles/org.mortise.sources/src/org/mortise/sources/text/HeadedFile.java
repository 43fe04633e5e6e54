package org.mortise.sources.text;

import java.util.function.Supplier;
import org.mortise.model.MortiseException;
import org.mortise.sources.SourceFile;

/** A text file that goes by its own name, and learns its header as it is opened. */
public abstract class HeadedFile implements TextFile {
    private final SourceFile file;
    private Header header;

    protected HeadedFile(SourceFile file) {
        this.file = file;
    }

    protected final SourceFile file() {
        return file;
    }

    /** Finds the header, or closes the file, since a constructor that fails leaves its caller nothing to close. */
    protected final void start(Supplier<Header> reading) {
        try {
            header = reading.get();
        } catch (MortiseException failure) {
            close();
            throw failure;
        }
    }

    @Override
    public final String name() {
        return file.name();
    }

    @Override
    public final Header header() {
        return header;
    }
}
