package org.mortise.ui.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.mortise.service.Answers;
import org.mortise.service.Call;
import org.mortise.service.Script;
import org.mortise.service.Service;

/** The ciphers come from the platform, which a bundle sees only if its manifest says so. */
class EncryptedDataTest {
    @Test
    void loadsAndReadsAnEncryptedColumnInsideTheFramework(@TempDir Path folder) throws IOException {
        Files.writeString(folder.resolve("t.csv"), "mail\na@example.org\nb@example.org\n");
        Files.writeString(folder.resolve("s.schema"), """
                schema s source f folder '.'
                table t from f csv 't.csv' not optimized { mail text index encrypted }
                """);
        try (Service service = Service.local(folder)) {
            assertThat(service.load(Call.unattended(), Service.EVERYTHING).errors())
                    .isEmpty();
            try (Answers answers = service.query(Call.unattended(), Script.of("select mail where mail > 'b'"))) {
                assertThat(answers.next().rowCount()).isOne();
            }
        }
    }
}
