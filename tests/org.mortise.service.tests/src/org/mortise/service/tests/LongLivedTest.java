package org.mortise.service.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.mortise.model.CancelledException;
import org.mortise.model.DataType;
import org.mortise.service.Answer;
import org.mortise.service.Answers;
import org.mortise.service.Call;
import org.mortise.service.Caller;
import org.mortise.service.InvalidTextException;
import org.mortise.service.Monitor;
import org.mortise.service.ResultColumn;
import org.mortise.service.SaveResult;
import org.mortise.service.Script;
import org.mortise.service.Service;

/** One service that stays open while its project changes. */
class LongLivedTest extends ServiceFixture {
    private static final String EDITIONS = "select customers.edition, max(orders.edition)";

    @BeforeEach
    void load() {
        service.load(CALL, Service.EVERYTHING);
    }

    private void loadElsewhere(int edition) throws IOException {
        writeEdition(edition);
        try (Service other = Service.local(folder)) {
            other.load(CALL, Service.EVERYTHING);
        }
    }

    @Test
    void streamsTypedRows() throws IOException {
        try (Answers answers = service.query(CALL, Script.of("select orders.id as n"))) {
            Answer answer = answers.next();

            assertThat(answer.columns()).containsExactly(new ResultColumn("n", DataType.INT));
            assertThat(answer.rowCount()).isEqualTo(ORDERS);
            assertThat(rows(answer)).hasSize(ORDERS).doesNotHaveDuplicates();
            assertThat(answers.hasNext()).isFalse();
        }
    }

    @Test
    void seesLoadsAndSavesMadeElsewhere() throws IOException {
        assertThat(rows(EDITIONS)).containsExactly("1,1");
        loadElsewhere(2);
        assertThat(rows(EDITIONS)).containsExactly("2,2");

        Files.writeString(folder.resolve("shop.schema"), SCHEMA.replace(" orders", " sales"));
        try (Service other = Service.local(folder)) {
            other.save(CALL, Optional.empty());
        }
        assertThat(rows("select count(*) from sales")).containsExactly("5000");
    }

    @Test
    void openAnswersKeepTheirSnapshotThroughLoadsAndTheServicesEnd() throws IOException {
        try (Answers answers = service.query(CALL, Script.of("select orders.edition; " + EDITIONS))) {
            Answer listing = answers.next();
            loadElsewhere(2);
            assertThat(rows(EDITIONS)).containsExactly("2,2");
            loadElsewhere(3);
            service.close();

            assertThat(rows(listing)).hasSize(ORDERS).containsOnly("1");
            assertThat(rows(answers.next())).containsExactly("1,1");
        }
    }

    @Test
    void replacedFilesGoEvenAfterQueriesThatFailed() throws IOException {
        long files = countFiles();
        for (int edition = 2; edition < 6; edition++) {
            assertThatThrownBy(() -> rows("select nothing")).isInstanceOf(InvalidTextException.class);
            assertThatThrownBy(() -> rows("select sum(count(orders.id))")).isInstanceOf(InvalidTextException.class);
            writeEdition(edition);
            service.load(CALL, "shop");
        }

        assertThat(countFiles()).isEqualTo(files);
    }

    @Test
    void queriesOnManyThreadsSeeWholeSnapshots() throws IOException, InterruptedException, ExecutionException {
        AtomicBoolean loading = new AtomicBoolean(true);
        Callable<Set<String>> reader = () -> {
            Set<String> seen = new HashSet<>();
            while (loading.get()) {
                seen.addAll(rows(EDITIONS));
            }
            seen.addAll(rows(EDITIONS));
            return seen;
        };
        try (ExecutorService threads = Executors.newCachedThreadPool()) {
            List<Future<Set<String>>> readers =
                    Stream.generate(() -> threads.submit(reader)).limit(3).toList();
            try {
                for (int edition = 2; edition <= 6; edition++) {
                    writeEdition(edition);
                    service.load(CALL, Service.EVERYTHING);
                }
            } finally {
                loading.set(false);
            }
            for (Future<Set<String>> seen : readers) {
                assertThat(seen.get()).contains("6,6").allMatch(row -> row.matches("(\\d),\\1"));
            }
        }
    }

    @Test
    void racingSavesOfOneDraftMakeOneVersion() throws IOException, InterruptedException, ExecutionException {
        Files.writeString(folder.resolve("shop.schema"), SCHEMA + "-- edited");
        Callable<SaveResult> save = () -> service.save(CALL, Optional.empty());
        List<SaveResult.SavedVersion> saved = new ArrayList<>();
        try (ExecutorService threads = Executors.newCachedThreadPool()) {
            for (Future<SaveResult> result : threads.invokeAll(List.of(save, save, save))) {
                saved.addAll(result.get().versions());
            }
        }

        assertThat(saved).containsExactly(new SaveResult.SavedVersion("shop", 2, false, Optional.empty()));
    }

    @Test
    void aQueryStopsWhileItStreams() throws IOException {
        AtomicBoolean stop = new AtomicBoolean();
        Call call = new Call(Caller.local(), Monitor.SILENT, stop::get);
        try (Answers answers = service.query(call, Script.of("select orders.id"))) {
            Answer answer = answers.next();
            stop.set(true);

            assertThatThrownBy(() -> rows(answer)).isInstanceOf(CancelledException.class);
        }
        assertThat(rows(EDITIONS)).containsExactly("1,1");
    }

    private long countFiles() throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            return files.filter(Files::isRegularFile).count();
        }
    }
}
