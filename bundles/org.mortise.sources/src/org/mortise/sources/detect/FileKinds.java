package org.mortise.sources.detect;

import java.io.InputStream;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.mortise.model.MortiseException;
import org.mortise.model.schema.FileFormat;
import org.mortise.sources.SourceFile;
import org.mortise.sources.text.TextInput;

/** Tells a file's format from its first bytes, and from its name only where it is too damaged for that. */
final class FileKinds {
    /** Those that say that a file is a table of text, so that it is an error if it cannot be read as one. */
    private static final Set<String> DELIMITED = Set.of("csv", "tsv", "tab", "psv");

    private static final Set<String> JSON = Set.of("json", "jsonl", "ndjson", "geojson", "jsn");

    /** Data that would otherwise fail with a message about bytes or quotes. */
    private static final Set<String> UNREADABLE =
            words("xls xlsb ods xml sqlite sqlite3 db zip tar tgz bz2 xz zst 7z pdf");

    /** Documents and programs, some of whose lines have the same number of commas by chance. */
    private static final Set<String> NO_DATA =
            words("md rst html htm css js ts py r java c h go rs sh bat sql dbml yml yaml toml ini"
                    + " cfg properties ipynb doc docx pptx png jpg jpeg gif svg jar crc bak");

    private static final Pattern JSON_START = Pattern.compile("\\s*\\[?\\s*\\{\\s*\"[^\"]*\"\\s*:");
    private static final int LOOKED_AT = 1024;

    private FileKinds() {}

    private static Set<String> words(String list) {
        return Set.of(list.split(" "));
    }

    /** In lower case, and without that of gzip. */
    static String extension(SourceFile file) {
        String name = unzipped(file);
        int dot = name.lastIndexOf('.');
        return dot <= 0 ? "" : name.substring(dot + 1).toLowerCase(Locale.ROOT);
    }

    static String baseName(SourceFile file) {
        String name = unzipped(file);
        int dot = name.lastIndexOf('.');
        return dot <= 0 ? name : name.substring(0, dot);
    }

    private static String unzipped(SourceFile file) {
        return file.name().replaceFirst("(?i)(?<=.)\\.gz$", "");
    }

    /** Whether a file in a folder is worth a look. */
    static boolean mayBeData(SourceFile file) {
        return !baseName(file).matches("README|LICEN[CS]E|NOTICE|COPYING|CHANGELOG")
                && !NO_DATA.contains(extension(file))
                && !UNREADABLE.contains(extension(file));
    }

    static boolean isNamedDelimited(SourceFile file) {
        return DELIMITED.contains(extension(file));
    }

    /** Whether the name promises one value on each line, so that an only object is a row. */
    static boolean isNamedJsonLines(SourceFile file) {
        return Set.of("jsonl", "ndjson").contains(extension(file));
    }

    /** The format of a file that is not text. */
    static Optional<FileFormat> binaryFormat(SourceFile file) {
        String start = file.start();
        String extension = extension(file);
        if (UNREADABLE.contains(extension)) {
            throw new MortiseException(
                    file.name() + " is in no format that can be read; save or unpack it as CSV, JSON, xlsx or Parquet");
        }
        // Text can start with the same letters as Parquet, but does not go on with a control character.
        boolean binary = !isNamedDelimited(file) && start.matches("(?s).*[\\x00\\x02-\\x08\\x0e-\\x1f].*");
        return Stream.of(
                        format(FileFormat.PARQUET, binary && start.matches("(?s)PAR[1E].*"), extension, "parquet parq"),
                        format(FileFormat.AVRO, start.startsWith("Obj\001"), extension, "avro"),
                        format(FileFormat.ORC, start.startsWith("ORC") && endsAsOrc(file), extension, "orc"),
                        format(FileFormat.RCFILE, start.startsWith("RCF\001"), extension, "rc rcfile"),
                        format(FileFormat.SEQUENCE, start.startsWith("SEQ\006"), extension, "seq"),
                        format(FileFormat.XLSX, start.startsWith("PK\003\004"), extension, "xlsx xlsm"))
                .flatMap(Optional::stream)
                .max(Comparator.comparing(Guess::certain))
                .map(Guess::format);
    }

    /** The letters stand again just before the last byte. */
    private static boolean endsAsOrc(SourceFile file) {
        return file.readAs("ORC", () -> {
            try (InputStream bytes = Files.newInputStream(file.path())) {
                bytes.skipNBytes(Math.max(file.size() - Integer.BYTES, 0));
                return new String(bytes.readAllBytes(), StandardCharsets.ISO_8859_1).matches("(?s)ORC[^\\r\\n]");
            }
        });
    }

    private record Guess(FileFormat format, boolean certain) {}

    private static Optional<Guess> format(FileFormat format, boolean certain, String extension, String usual) {
        return Optional.of(new Guess(format, certain))
                .filter(_ -> certain || words(usual).contains(extension));
    }

    static boolean isNamedJson(SourceFile file) {
        return JSON.contains(extension(file));
    }

    static boolean startsAsJson(SourceFile file, Charset encoding) {
        CharBuffer start = CharBuffer.allocate(LOOKED_AT);
        try (TextInput input = new TextInput(file, encoding)) {
            start.limit(Math.max(input.read(start.array(), 0, LOOKED_AT), 0));
        }
        return JSON_START.matcher(start).lookingAt();
    }
}
