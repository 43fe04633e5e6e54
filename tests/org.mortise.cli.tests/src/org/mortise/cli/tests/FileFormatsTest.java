package org.mortise.cli.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.mortise.testing.files.Order;
import org.mortise.testing.files.SampleFormat;

class FileFormatsTest extends InFolder {
    @ParameterizedTest
    @EnumSource
    void aFileThatIsCutShortFailsItsLoadAndLeavesTheOldRows(SampleFormat format) throws IOException {
        Path file = format.write(folder.path().resolve("data"), 50);
        folder.run("init", "data").succeeded();
        List<String> rows = folder.loaded().rows("select orders.*");
        assertThat(rows).hasSize(50).startsWith(String.join(",", Order.of(1).cells("")));

        byte[] whole = Files.readAllBytes(file);
        Files.write(file, Arrays.copyOf(whole, whole.length - 30));

        assertThat(folder.run("load").ended(1).err())
                .contains(file.getFileName().toString());
        assertThat(folder.rows("select orders.*")).isEqualTo(rows);
    }
}
