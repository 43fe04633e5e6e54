package org.mortise.loader.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.mortise.model.LoadType;
import org.mortise.staging.Snapshot;
import org.mortise.staging.StagedFile;
import org.mortise.staging.TableData;

/** The project in {@code format-1} was stored by the first release. It must never be made anew. */
class StoredFormatTest {
    private static final List<String> THINGS = List.of(
            "2|null|null|null|null|null|null|null|null|null|null|null|null|null",
            "1|true|-2147483648|1.5|-1234567.89|123456789012345678901234567890.12345678|größe|2024-02-29"
                    + "|23:59:59.999999|1969-12-31 23:59:59.5|2024-01-01 10:00:00+00|bytes|[1]|2",
            "3|false|7|-0.25|0.01|-0.00000001|größe|0001-01-01|00:00:00|2024-06-01 12:00:00|1970-01-01 00:00:00+00"
                    + "|b|{}|9",
            "4|true|0|0.0|0.00|1.00000000|größe|9999-12-31|12:00:00|null|null|null|null|1");
    private static final List<Integer> PARENTS = List.of(-1, 0, -1, 1);

    @TempDir
    Path folder;

    @Test
    void aProjectOfFormatOneStillOpens() throws IOException {
        copyStoredData();

        assertAllIsThere(define());
    }

    @Test
    void aProjectOfFormatOneTakesAnUpdateAndACompactionOfEveryType() throws IOException {
        copyStoredData();
        copy("things.csv", "data/update.csv");
        String schema = Files.readString(copy("old.schema", "old.schema"));
        Project project = new Project(folder)
                .schemas(schema.replace(
                        "keep last", "incremental from files csv 'update.csv' (delimiter ';') keep last"));

        assertThat(project.load(LoadType.INCREMENTAL).errors()).isEmpty();
        assertAllIsThere(project);
        assertThat(project.load(LoadType.STAGING).errors()).isEmpty();
        assertAllIsThere(project);
        assertThat(folder.resolve(".mortise/snapshot.json")).content().contains("\"format\": 2", "update.csv");
    }

    private void copyStoredData() throws IOException {
        copy("snapshot.json", ".mortise/snapshot.json");
        try (Snapshot snapshot = Snapshot.open(folder)) {
            for (StagedFile file : snapshot.manifest().tables().stream()
                    .flatMap(TableData::files)
                    .toList()) {
                copy(file.id() + ".parquet", ".mortise/staging/" + file.id() + ".parquet");
            }
        }
    }

    @Test
    void everyTypeComesBackFromALoad() throws IOException {
        assertAllIsThere(load());
    }

    static Stream<UnaryOperator<byte[]>> damage() {
        return Stream.of(
                _ -> new byte[0],
                bytes -> Arrays.copyOf(bytes, bytes.length / 2),
                bytes -> Arrays.copyOf(bytes, bytes.length - 1),
                bytes -> new byte[bytes.length],
                bytes -> new String(bytes, StandardCharsets.ISO_8859_1)
                        .replace("engine 2 ", "engine 1 ")
                        .getBytes(StandardCharsets.ISO_8859_1));
    }

    @ParameterizedTest
    @MethodSource("damage")
    void unusableEngineFilesAreRebuiltAsTheyWere(UnaryOperator<byte[]> damage) throws IOException {
        Project project = load();
        List<byte[]> before = new ArrayList<>();
        for (Path file : project.files("engine")) {
            before.add(Files.readAllBytes(file));
            Files.write(file, damage.apply(before.getLast()));
        }

        assertAllIsThere(project);

        assertThat(project.files("engine")).map(Files::readAllBytes).containsExactlyElementsOf(before);
    }

    @Test
    void lostStagingIsNamedAndALoadMendsIt() throws IOException {
        Project project = load();
        for (Path file : project.files()) {
            Files.delete(file);
        }

        assertThatThrownBy(() -> project.rows("things"))
                .hasMessageContainingAll(".parquet is missing", "run mortise load old.things");
        assertAllIsThere(project.loaded());
    }

    private static void assertAllIsThere(Project project) {
        assertThat(project.parents(0)).isEqualTo(PARENTS);
        assertThat(project.rows("things")).isEqualTo(THINGS);
    }

    private Project load() throws IOException {
        copy("things.csv", "data/things.csv");
        return define().loaded();
    }

    private Project define() throws IOException {
        return new Project(folder).schemas(Files.readString(copy("old.schema", "old.schema")));
    }

    private Path copy(String resource, String target) throws IOException {
        Path file = folder.resolve(target);
        Files.createDirectories(file.getParent());
        try (InputStream content = getClass().getResourceAsStream("/format-1/" + resource)) {
            Files.copy(content, file);
        }
        return file;
    }
}
