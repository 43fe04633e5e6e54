package org.mortise.staging;

import java.nio.file.Path;
import java.util.HexFormat;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;

/** Where a project keeps its data. Files are named by random ids, never by anything that a user wrote. */
public record DataFolder(Path root) {
    static final String SCRATCH = ".tmp";

    private static final int ID_LENGTH = 32;

    public static DataFolder of(Path projectFolder) {
        return new DataFolder(projectFolder.resolve(".mortise"));
    }

    public static String newId() {
        byte[] random = new byte[ID_LENGTH / 2];
        ThreadLocalRandom.current().nextBytes(random);
        return HexFormat.of().formatHex(random);
    }

    static void checkId(String id) {
        if (HexFormat.of().parseHex(id).length != ID_LENGTH / 2) {
            throw new IllegalArgumentException("not a file id: " + id);
        }
    }

    /** The id that a file belongs to. */
    static String idOf(Path file) {
        String name = file.getFileName().toString();
        return name.substring(0, Math.min(ID_LENGTH, name.length()));
    }

    public Path stagedFile(String id) {
        return staging().resolve(id + ".parquet");
    }

    Path rejectsFile(String id) {
        return staging().resolve(id + ".rejects.jsonl");
    }

    public Path engineFile(String id) {
        return engine().resolve(id + ".arrow");
    }

    /** A new name for work on an engine file. It is safe from cleaning while a snapshot with that file is read. */
    public Path scratchFile(String id) {
        return engine().resolve(id + "." + newId() + SCRATCH);
    }

    public Path staging() {
        return root.resolve("staging");
    }

    public Path engine() {
        return root.resolve("engine");
    }

    Path manifest() {
        return root.resolve("snapshot.json");
    }

    /** The manifest of a {@link Turnover} that has begun. */
    Path pending() {
        return root.resolve("pending.json");
    }

    Path retired() {
        return root.resolve("retired");
    }

    /** The copy of a manifest that says which files its last readers need. */
    Path retired(long snapshot) {
        return retired().resolve(snapshot + ".json");
    }

    /** The job that made the current data, if there is any. */
    public Optional<Publication> lastPublication() {
        return Optional.ofNullable(ManifestJson.read(manifest()).publication());
    }

    public Path lock() {
        return root.resolve("lock");
    }
}
