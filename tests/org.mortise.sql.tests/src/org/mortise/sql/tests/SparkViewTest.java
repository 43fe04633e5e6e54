package org.mortise.sql.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.mortise.model.Cancellation;
import org.mortise.model.CancelledException;
import org.mortise.service.AddOns;
import org.mortise.service.Call;
import org.mortise.service.Caller;
import org.mortise.service.Monitor;
import org.mortise.service.Service;
import org.mortise.testing.TestServer;

/** Against a real Spark Connect server on loopback. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class SparkViewTest extends ViewsFixture {
    private static String url;

    @BeforeAll
    static void startSpark() {
        AddOns.SPARK.install(Cancellation.NEVER);
        url = "sc://127.0.0.1:" + TestServer.of(TestServer.SPARK).port();
    }

    @Override
    String cluster() {
        return "source cluster spark '" + url + "' folder 'shared'\n";
    }

    @AfterEach
    void noExchangeFileIsLeft() {
        if (Files.exists(folder.resolve("shared"))) {
            assertThat(folder.resolve("shared")).isEmptyDirectory();
        }
    }

    @Test
    void givesTheSameRowsAsEmbedded() throws IOException {
        String body = """
                { month date, name text, total decimal(22,2), place long, everyone long, hour int } = $$
                  with orders as (select * from shop.orders where status <> '${env:HOME}')
                  select cast(date_trunc('month', placed) as date) as month, shop.buyers.name, sum(doubled) as total,
                    rank() over (order by sum(doubled) desc nulls last) as place,
                    (select count(*) from shop.orders) + (select n from paid) as everyone,
                    length('${env:HOME}') + hour(timestamp '2025-01-01 00:30:00') as hour
                  from orders left join shop.buyers on orders.customer_id = buyers.id
                  group by 1, 2;
                $$
                """;
        Path mounted = Files.createSymbolicLink(folder.resolveSibling("mounted"), folder.resolve("shared"));
        declare(cluster().strip() + " as '" + mounted + "'\n" + """
                alias buyers = customers
                view paid = select count(*) as n from orders where status = 'paid'
                materialized view here %s
                materialized view there on cluster %s
                """.formatted(body, body));

        succeed("load");

        assertThat(query("select * from there order by place"))
                .hasSize(3)
                .startsWith("2025-01-01,Zoë of the long name,61.50,1,7,11")
                .isEqualTo(query("select * from here order by place"));
    }

    @Test
    void theClusterTellsTheColumnsWithNoLoad() throws IOException {
        String sql = " = $$ select `land`, collect_list(id) as ids, sum(amount) as total from orders group by 1 $$";
        declare(cluster() + "materialized view v on cluster" + sql);

        succeed("columns");

        assertThat(declared()).endsWith("{\n  land  text,\n  ids   json,\n  total decimal(22,2)\n}" + sql);
    }

    @Test
    void errorsAreOneSentence() throws IOException {
        declare(cluster() + """
                source elsewhere spark '%s' folder 'shared' as '%s'
                materialized view unknown on cluster { n int } = $$ select amont as n from orders $$
                materialized view failing on cluster { n int } = $$ select cast(name as int) as n from customers $$
                materialized view rounded on cluster { n int } = $$ select amount as n from orders $$
                materialized view unshared on elsewhere { n long } = $$ select id as n from orders $$
                """.formatted(url, folder.resolveSibling("absent")));

        assertThat(fail("load"))
                .contains(
                        "`amont` cannot be resolved",
                        "cannot be cast",
                        "10.50 does not fit int",
                        "do not see the same files")
                .doesNotContain("SQLSTATE", "org.apache", "spark.sql");
    }

    @Test
    void saysWhenNoServerAnswers() throws IOException {
        declare("source cluster spark 'sc://127.0.0.1:" + TestServer.freePort() + "' folder 'shared'\n"
                + "materialized view v on cluster { n int } = $$ select 1 as n $$");

        assertThat(fail("load", "v")).contains("Spark does not answer at sc://127.0.0.1:");
    }

    /** Without Spark's parser, the text looks like a list of values. */
    @Test
    void sparksOwnParserHasTheLastWord() throws IOException {
        declare(cluster() + """
                materialized view v on cluster { col1 int } = $$ select col1 from values (1) t, sql_keywords() $$""");

        assertThat(fail("load", "v")).contains("sql_keywords cannot be used");
    }

    @Test
    void stoppingTheLoadEndsTheClustersJob() throws IOException {
        declare(cluster() + """
                materialized view endless on cluster { n long } = $$
                  select id as n from range(1000000000000000) where xxhash64(id) = 0
                $$
                materialized view quick on cluster { n int } = $$ select 1 as n $$
                """);

        try (Service service = Service.local(folder)) {
            Call call = new Call(Caller.local(), Monitor.SILENT, this::jobRunsOnCluster);
            assertThatThrownBy(() -> service.load(call, "endless")).isInstanceOf(CancelledException.class);
        }

        // The endless job would hold all of the cluster's cores.
        succeed("load", "quick");
        assertThat(query("select n from quick")).containsExactly("1");
    }

    private Instant seenAt;

    /** Spark makes the result's folder when it plans the job; the tasks follow in a moment. */
    private synchronized boolean jobRunsOnCluster() {
        File[] exchanges = folder.resolve("shared").toFile().listFiles();
        if (seenAt == null && exchanges != null && exchanges.length > 0 && new File(exchanges[0], "result").exists()) {
            seenAt = Instant.now();
        }
        return seenAt != null && seenAt.until(Instant.now(), ChronoUnit.SECONDS) >= 1;
    }
}
