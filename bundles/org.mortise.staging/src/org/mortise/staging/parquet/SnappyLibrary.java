package org.mortise.staging.parquet;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.xerial.snappy.OSInfo;

/** Snappy's own code, which is unpacked for every process unless {@code org.xerial.snappy.lib.path} leads to it. */
public final class SnappyLibrary {
    private SnappyLibrary() {}

    public static void unpackInto(Path folder) throws IOException {
        String name = System.mapLibraryName("snappyjava");
        try (InputStream packed = OSInfo.class.getResourceAsStream(
                "native/" + OSInfo.getNativeLibFolderPathForCurrentOS() + "/" + name)) {
            Files.copy(packed, folder.resolve(name));
        }
    }
}
