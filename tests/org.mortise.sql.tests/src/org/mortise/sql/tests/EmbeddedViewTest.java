package org.mortise.sql.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import org.junit.jupiter.api.Test;

class EmbeddedViewTest extends ViewsFixture {
    @Override
    String cluster() {
        return "";
    }

    @Test
    void withNoSinceTheWatermarkIsTheTimeOfTheLastExtraction() throws IOException {
        declare("""
                table events from files csv 'events.csv' { id int key, seen timestamptz }
                materialized view kept incremental $$ select id, 'update' as origin from events where seen >= ? $$
                { id int key, origin text } = $$ select id, 'full' as origin from events $$
                """);
        String old = "id,seen\n1,2020-01-01T00:00:00Z\n";
        write("events.csv", old);
        succeed("load");

        write("events.csv", old + "2," + Instant.now().truncatedTo(ChronoUnit.SECONDS) + "\n");
        succeed("load", "--incremental");

        assertThat(query("select id, origin from kept order by id")).containsExactly("1,full", "2,update");
    }
}
