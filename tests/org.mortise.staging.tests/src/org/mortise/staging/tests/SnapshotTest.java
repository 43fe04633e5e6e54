package org.mortise.staging.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.mortise.model.Cancellation;
import org.mortise.model.CancelledException;
import org.mortise.model.MortiseException;
import org.mortise.staging.DataFolder;
import org.mortise.staging.Origin;
import org.mortise.staging.ProjectWriter;
import org.mortise.staging.Publication;
import org.mortise.staging.Snapshot;
import org.mortise.staging.TableData;
import org.mortise.staging.Transaction;

class SnapshotTest {
    @TempDir
    Path project;

    @Test
    void aProjectThatWasNeverLoadedIsEmptyAndStaysUntouched() {
        try (Snapshot snapshot = Snapshot.open(project)) {
            assertThat(snapshot.manifest().tables()).isEmpty();
            assertThat(snapshot.isCurrent()).isTrue();
        }
        assertThat(project).isEmptyDirectory();
    }

    @Test
    void oldFilesStayUntilTheirLastReaderEnds() throws IOException {
        Path first = publish(1, Cancellation.NEVER);
        Snapshot reader = Snapshot.open(project);
        Snapshot other = Snapshot.open(project);
        Path unread = publish(2, Cancellation.NEVER);
        Path current = publish(3, Cancellation.NEVER);

        assertThat(reader.isCurrent()).isFalse();
        assertThat(reader.manifest().publication().job()).isEqualTo(1);
        assertThat(unread).doesNotExist();
        reader.close();
        reader.close();
        assertThat(first).exists();
        other.close();
        assertThat(first).doesNotExist();
        assertThat(current).exists();
        assertThat(project.resolve(".mortise/retired")).isEmptyDirectory();
    }

    @Test
    void readersAlwaysFindTheFilesOfTheirSnapshot() throws IOException {
        publish(0, Cancellation.NEVER);
        AtomicBoolean writing = new AtomicBoolean(true);
        CompletableFuture<Void> reading = CompletableFuture.runAsync(() -> {
            do {
                try (Snapshot snapshot = Snapshot.open(project)) {
                    assertThat(snapshot.folder()
                                    .engineFile(snapshot.manifest()
                                            .tables()
                                            .getFirst()
                                            .id()))
                            .hasContent(
                                    "job " + snapshot.manifest().publication().job());
                }
            } while (writing.get());
        });
        try {
            for (int job = 1; job <= 40; job++) {
                publish(job, Cancellation.NEVER);
            }
        } finally {
            writing.set(false);
        }
        reading.join();
    }

    @Test
    void aStopJustBeforeTheRenameLeavesTheOldStateAndNoFiles() throws IOException {
        Path first = publish(1, Cancellation.NEVER);

        assertThatThrownBy(() -> publish(2, () -> true)).isInstanceOf(CancelledException.class);

        assertThat(first.getParent().toFile().list())
                .containsExactly(first.getFileName().toString());
        try (Snapshot snapshot = Snapshot.open(project)) {
            assertThat(snapshot.manifest().publication().job()).isEqualTo(1);
        }
    }

    @Test
    void aSecondWriterSaysThatItWaitsAndCanBeStopped() throws InterruptedException {
        CountDownLatch waiting = new CountDownLatch(1);
        CompletableFuture<ProjectWriter> second;
        try (ProjectWriter _ = ProjectWriter.open(project, () -> {}, Cancellation.NEVER)) {
            assertThatThrownBy(() -> ProjectWriter.open(project, () -> {}, () -> true))
                    .isInstanceOf(CancelledException.class);
            second = CompletableFuture.supplyAsync(
                    () -> ProjectWriter.open(project, waiting::countDown, Cancellation.NEVER));
            waiting.await();
            assertThat(second).isNotDone();
        }
        second.join().close();
    }

    @Test
    void aNewerFormatIsRefusedAndItsFilesAreLeftAlone() throws IOException {
        Path file = publish(1, Cancellation.NEVER);
        Files.writeString(project.resolve(".mortise/snapshot.json"), "{\"format\": 3, \"tables\": \"elsewhere\"}");

        assertThatThrownBy(() -> Snapshot.open(project)).hasMessageContainingAll("format 3", "use a newer release");
        assertThatThrownBy(() -> publish(2, Cancellation.NEVER)).hasMessageContaining("format 3");
        assertThat(file).exists();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"", "{\"format\": 1", "[]", "{\"format\": 1}", "{\"format\": 1, \"tables\": [], \"joins\": []}"})
    void aDamagedManifestIsReportedAndNothingIsRemoved(String text) throws IOException {
        Path file = publish(1, Cancellation.NEVER);
        Files.writeString(project.resolve(".mortise/snapshot.json"), text);

        assertThatThrownBy(() -> publish(2, Cancellation.NEVER))
                .isInstanceOf(MortiseException.class)
                .hasMessageContaining("snapshot.json is damaged");
        assertThat(file).exists();
    }

    @Test
    void aManifestCannotNameFilesOutsideItsFolder() throws IOException {
        String id = publish(1, Cancellation.NEVER).getFileName().toString().replace(".arrow", "");
        Path manifest = project.resolve(".mortise/snapshot.json");
        Files.writeString(manifest, Files.readString(manifest).replace(id, "../../outside"));

        assertThatThrownBy(() -> Snapshot.open(project)).hasMessageContaining("is damaged");
    }

    @Test
    void aFolderThatCannotBeMadeIsNamed() throws IOException {
        Files.createDirectories(project.resolve(".mortise"));
        Path inTheWay = Files.createFile(project.resolve(".mortise/staging"));

        assertThatThrownBy(() -> publish(1, Cancellation.NEVER))
                .hasMessage("cannot create " + inTheWay + ": a file is in the way");
    }

    /** Publishes one table in place of all others, and gives its file. */
    private Path publish(long job, Cancellation cancellation) throws IOException {
        try (ProjectWriter writer = ProjectWriter.open(project, () -> {}, Cancellation.NEVER);
                Transaction transaction = writer.begin()) {
            Origin origin = new Origin("csv", "data", "t.csv", List.of(), List.of(), false, null);
            String at = "2026-01-01T00:00:00Z";
            TableData table =
                    new TableData(DataFolder.newId(), new TableData.Name("s", "t"), origin, List.of(), at, List.of());
            Path file = Files.writeString(transaction.folder().engineFile(table.id()), "job " + job);
            transaction.add(file);
            transaction.publish(new Publication(job, at, false), List.of(table), List.of(), cancellation);
            return file;
        }
    }
}
