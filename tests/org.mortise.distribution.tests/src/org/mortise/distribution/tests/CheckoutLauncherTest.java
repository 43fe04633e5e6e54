package org.mortise.distribution.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** When {@code ./mortise} builds. It runs in a small checkout, where a shell function stands in for Maven. */
class CheckoutLauncherTest {
    private static final String FAKE_MAVEN = """
            use_tools() { :; }
            maven() {
              echo 'build output'
              echo built >>"$root/builds"
              [[ ! -e $root/bundles/Broken.java ]] || { echo '[ERROR] in Broken.java'; return 1; }
              sleep 0.3
              local bin=$built_command_line/bin
              mkdir -p "$bin"
              printf '#!/bin/sh\\necho "${PWD##*/}" "$@"\\nexit 3\\n' >"$bin/mortise"
              chmod +x "$bin/mortise"
            }
            """;

    private Path checkout;
    private Path project;

    @BeforeEach
    void makeCheckout(@TempDir Path folder) throws IOException {
        checkout = folder.resolve("my checkout");
        project = Files.createDirectory(folder.resolve("project"));
        for (String name : List.of(".mvn", "metamodel", "dsl", "bundles", "tests", "releng/cli", "releng/codegen")) {
            Files.createDirectories(checkout.resolve(name));
        }
        for (String name : List.of(
                "mortise", "pom.xml", "releng/mortise.target", "releng/launch/java.sh", "releng/scripts/build.sh")) {
            Files.createDirectories(checkout.resolve(name).getParent());
            Files.copy(Built.ROOT.resolve(name), checkout.resolve(name), StandardCopyOption.COPY_ATTRIBUTES);
        }
        Files.writeString(checkout.resolve("releng/scripts/build.sh"), FAKE_MAVEN, StandardOpenOption.APPEND);
    }

    @Test
    void keepsTheCallersFolderArgumentsOutputAndStatus() throws IOException, InterruptedException {
        Run run = launch();

        assertThat(run.out()).isEqualTo("project query a  *\n");
        assertThat(run.err()).contains("building the command line").doesNotContain("build output");
        assertThat(checkout.resolve(".build/build.log")).hasContent("build output");
        assertThat(run.status()).isEqualTo(3);
    }

    @Test
    void buildsOnlyWhenTheCommandLinesSourcesChange() throws IOException, InterruptedException {
        Path source = Files.writeString(checkout.resolve("bundles/A.java"), "one");
        launch();
        Files.writeString(checkout.resolve("tests/ATest.java"), "a test");
        Files.writeString(checkout.resolve("bundles/pom.tycho"), "there while another build runs");
        Files.writeString(source, "one");
        assertThat(launch().err()).isEmpty();
        assertThat(builds()).isEqualTo(1);

        Files.writeString(source, "two");
        launch();
        assertThat(builds()).isEqualTo(2);

        Files.delete(source);
        launch();
        assertThat(builds()).isEqualTo(3);
    }

    @Test
    void neverRunsAnOldBuildAfterAFailedOne() throws IOException, InterruptedException {
        launch();
        Files.createFile(checkout.resolve("bundles/Broken.java"));

        Run run = launch();

        assertThat(run.status()).isEqualTo(1);
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).contains("[ERROR] in Broken.java", "the build failed", ".build/build.log");
    }

    @Test
    void launchesAtTheSameTimeShareOneBuild() throws IOException, InterruptedException, ExecutionException {
        try (ExecutorService threads = Executors.newCachedThreadPool()) {
            for (Future<Run> run : threads.invokeAll(Collections.<Callable<Run>>nCopies(3, this::launch))) {
                assertThat(run.get().out()).startsWith("project query");
            }
        }
        assertThat(builds()).isEqualTo(1);
    }

    private Run launch() throws IOException, InterruptedException {
        return Run.of(project, Map.of(), checkout.resolve("mortise").toString(), "query", "a  *");
    }

    private int builds() throws IOException {
        return Files.readAllLines(checkout.resolve("builds")).size();
    }
}
