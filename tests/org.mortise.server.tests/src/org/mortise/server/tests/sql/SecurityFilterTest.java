package org.mortise.server.tests.sql;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.mortise.server.tests.sql.ServedShop.rows;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.arrow.flight.FlightInfo;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.mortise.remote.Login;
import org.mortise.remote.RemoteService;
import org.mortise.service.Call;
import org.mortise.service.Service;
import org.mortise.service.inspect.TableName;
import org.mortise.service.limits.QueryLimits;
import org.mortise.service.security.Release;
import org.mortise.service.team.NotAllowedException;
import org.mortise.testing.FlightSqlLogin;

class SecurityFilterTest {
    private static final Call CALL = Call.unattended();

    @Test
    void aFilterThatIsSavedWhileServingHoldsOverBothWires(@TempDir Path folder) throws IOException, SQLException {
        try (ServedShop shop = new ServedShop(folder, QueryLimits.DEFAULT);
                Connection jdbc = shop.connect("ada");
                Statement statement = jdbc.createStatement();
                Service admin = Service.local(folder);
                Service ada =
                        RemoteService.open(new Login(shop.address(), "ada", ServedShop.PASSWORD, Optional.empty()))) {
            assertThat(rows(statement.executeQuery("select count(*) from shop.orders")))
                    .containsExactly("3");
            Path file = folder.resolve("shop.schema");
            Files.writeString(
                    file,
                    Files.readString(file)
                                    .replace(
                                            "'orders.csv'",
                                            "'orders.csv' security filter user_name() = 'ada' and amount < 7")
                            + "analysis all_sales = select sum(amount) as sales");
            admin.save(CALL, Optional.empty());
            admin.load(CALL, "all_sales");

            assertThat(rows(statement.executeQuery("select id from shop.orders order by id")))
                    .containsExactly("1", "2");
            assertThat(rows(statement.executeQuery("select * from shop.revenue")))
                    .containsExactly("O'Brien,5.60");
            assertThatThrownBy(() -> statement.executeQuery("select * from shop.all_sales"))
                    .hasMessageContaining("security filter hides");
            assertThat(ada.preview(CALL, ada.draft(CALL), new TableName("shop", "orders"), 9)
                            .rowCount())
                    .isEqualTo(2);

            Release release = ada.security().releases(CALL).getFirst();
            assertThatThrownBy(() -> ada.security().release(CALL, release)).isInstanceOf(NotAllowedException.class);
            admin.security().release(CALL, release);
            assertThat(rows(statement.executeQuery("select * from shop.all_sales")))
                    .containsExactly("12.85");
        }
    }

    @Test
    void aTicketRunsOnTheModelOfWhenItIsRead(@TempDir Path folder) throws IOException {
        try (ServedShop shop = new ServedShop(folder, QueryLimits.DEFAULT);
                Service admin = Service.local(folder);
                FlightSqlLogin ada = new FlightSqlLogin(shop.port(), "ada", ServedShop.PASSWORD)) {
            FlightInfo ticket = ada.client().execute("select sum(orders.amount)", ada.token());
            Path file = folder.resolve("shop.schema");
            Files.writeString(
                    file, Files.readString(file).replace("'orders.csv'", "'orders.csv' security filter amount < 7"));
            admin.save(CALL, Optional.empty());

            List<String> sums = new ArrayList<>();
            ada.read(ticket, batch -> sums.add(batch.getVector(0).getObject(0).toString()));
            assertThat(sums).containsExactly("5.60");
        }
    }
}
