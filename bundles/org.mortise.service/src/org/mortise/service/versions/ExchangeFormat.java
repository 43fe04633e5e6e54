package org.mortise.service.versions;

import java.nio.file.Path;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.mortise.dsl.SchemaFiles;
import org.mortise.model.MortiseException;

/** The forms in which schemas are exported and imported. */
public enum ExchangeFormat {
    /** Any number of schema files with their layouts. */
    ZIP(".zip"),
    /** One schema file, with its layout beside it. */
    SCHEMA(SchemaFiles.EXTENSION);

    private final String extension;

    ExchangeFormat(String extension) {
        this.extension = extension;
    }

    public String extension() {
        return extension;
    }

    /** @throws MortiseException if the name ends like no format */
    public static ExchangeFormat of(Path file) {
        return Stream.of(values())
                .filter(format -> file.toString().toLowerCase(Locale.ROOT).endsWith(format.extension))
                .findFirst()
                .orElseThrow(() -> new MortiseException("cannot tell the format of " + file + "; its name must end in "
                        + Stream.of(values()).map(ExchangeFormat::extension).collect(Collectors.joining(" or "))));
    }
}
