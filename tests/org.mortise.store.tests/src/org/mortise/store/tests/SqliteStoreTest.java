package org.mortise.store.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.mortise.model.MortiseException;
import org.mortise.model.schema.DraftFate;
import org.mortise.model.schema.Version;
import org.mortise.model.schema.WorkingCopy;
import org.mortise.store.Course;
import org.mortise.store.Job;
import org.mortise.store.ObjectResult;
import org.mortise.store.Store;
import org.mortise.store.VersionStore;

class SqliteStoreTest extends DraftContract {
    /** Where SQLite's file header holds {@code user_version}. */
    private static final int FORMAT_OFFSET = 60;

    @TempDir
    private Path folder;

    @Override
    Store open() {
        return Store.in(folder);
    }

    @Test
    void readingCreatesNothing() {
        assertThat(open().versions().heads().newest()).isEmpty();
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void worksInAFolderWhoseNameLooksLikeAUrl() {
        Path odd = folder.resolve("a b?journal_mode=off#%41");
        Store.in(odd).versions().save("", List.of(version("shop", 1, "a")));

        assertThat(odd.resolve("store.db")).isNotEmptyFile();
        assertThat(Store.in(odd).versions().heads().newest()).hasSize(1);
    }

    @Test
    void opensFormatOne() throws IOException {
        Files.write(folder.resolve("store.db"), formatOne());

        assertThat(open().versions().heads().newest())
                .extracting(Version::getSchemaName, Version::getNumber, Version::getName, Version::getText)
                .containsExactly(
                        tuple("Läden", 2, "described", "schema Läden description '店'"), tuple("old", 2, null, null));
        assertThat(open().jobs().running()).extracting(Job::kind).containsExactly(Job.Kind.MODEL_UPDATE);
        assertThat(open().jobs().latest(2).getLast())
                .isEqualTo(new Job(
                        1,
                        Job.Kind.FULL_LOAD,
                        "Läden",
                        "etl",
                        NOON,
                        Job.Status.SUCCEEDED,
                        Optional.of(NOON.plusSeconds(2)),
                        Optional.empty(),
                        List.of(new ObjectResult("Läden", "orders", 12, 1, Duration.ofMillis(5), Optional.empty())),
                        Course.UNKNOWN,
                        Optional.empty()));

        open().versions().save("", List.of(version("Läden", 3, "schema Läden")));
        assertThat(open().versions().find("Läden", 3)).isPresent();
    }

    @Test
    void formatOneIsReadAsItIsAndUpgradedByTheFirstWrite() throws IOException {
        Path file = Files.write(folder.resolve("store.db"), formatOne());
        Version first = open().versions().find("Läden", 1).orElseThrow();
        List<Job> jobs = open().jobs().latest(9);
        assertThat(first.getText()).startsWith("schema Läden");
        assertThat(file).hasBinaryContent(formatOne());

        open().versions().record(copy("", "Läden", 2, "schema Läden -- draft"), 2, DraftFate.EDITED);

        assertThat(ByteBuffer.wrap(Files.readAllBytes(file)).getInt(FORMAT_OFFSET))
                .isEqualTo(2);
        assertThat(EcoreUtil.equals(open().versions().find("Läden", 1).orElseThrow(), first))
                .isTrue();
        assertThat(open().jobs().latest(9)).isEqualTo(jobs);
        assertThat(open().versions().heads().copies())
                .extracting(WorkingCopy::getOwner, WorkingCopy::getSchemaName, WorkingCopy::getBase)
                .containsExactly(tuple("", "Läden", 2), tuple("", "old", 2));
    }

    @Test
    void aTextThatComesAgainTakesNoRoom() throws IOException {
        String text = new Random(1).ints(20_000).mapToObj(Integer::toString).collect(Collectors.joining(" "));
        save(version("shop", 1, text));
        long size = Files.size(folder.resolve("store.db"));

        open().versions().record(copy("bob", "shop", 1, text), 1, DraftFate.EDITED);
        save(version("shop", 2, text));

        assertThat(size).isLessThan(text.length());
        assertThat(folder.resolve("store.db")).hasSize(size);
    }

    @Test
    void refusesANewerFormatAndLeavesItAlone() throws IOException {
        byte[] newer = ByteBuffer.wrap(formatOne()).putInt(FORMAT_OFFSET, 3).array();
        Path file = Files.write(folder.resolve("store.db"), newer);

        assertThatThrownBy(() -> open().versions().heads().newest()).hasMessageContaining("use a newer release");
        assertThatThrownBy(() -> open().versions().save("", List.of(version("hr", 1, "a"))))
                .hasMessageContaining("has format 3");
        assertThat(file).hasBinaryContent(newer);
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void noticesThatItsFileWasReplaced() throws IOException {
        save(version("shop", 1, "a"));
        VersionStore reader = open().versions();
        assertThat(reader.heads().newest()).hasSize(1);

        Files.delete(folder.resolve("store.db"));
        save(version("hr", 1, "b"));

        assertThat(reader.heads().newest()).extracting(Version::getSchemaName).containsExactly("hr");
        reader.release();
    }

    @Test
    void namesADamagedFile() throws IOException {
        Path file = Files.writeString(folder.resolve("store.db"), "not a database ".repeat(100));

        assertThatThrownBy(() -> open().versions().heads().newest())
                .isInstanceOf(MortiseException.class)
                .hasMessageContaining(file.toString());
    }

    private static byte[] formatOne() throws IOException {
        try (InputStream fixture = SqliteStoreTest.class.getResourceAsStream("/store-format-1.db")) {
            return fixture.readAllBytes();
        }
    }
}
