package org.mortise.service.tests.databases;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.mortise.model.ServerUrl;
import org.mortise.service.CheckResult;
import org.mortise.service.NewSchema;
import org.mortise.service.databases.Databases;
import org.mortise.testing.TestDatabase.Product;
import org.mortise.testing.TestServer;

class PasswordTest extends DatabaseFixture {
    private static final String SECRET = "Tr0ub4dor";

    @AfterEach
    void noFileHoldsThePassword() throws IOException {
        Databases.useStoredPasswords(_ -> Optional.empty());
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                assertThat(Files.readString(file, StandardCharsets.ISO_8859_1))
                        .as("%s", file)
                        .doesNotContain(SECRET);
            }
        }
    }

    /** Returns the user. */
    private String createGuarded(Product product) {
        createNumbers(product, 2);
        String user = "user_" + database.name();
        database.execute(
                "create user " + user + (product == Product.MARIADB ? " identified by '" : " password '") + SECRET
                        + "'",
                "grant select on numbers to " + user);
        return user;
    }

    @ParameterizedTest
    @EnumSource(names = {"POSTGRESQL", "MARIADB"})
    void initUsesAPasswordInTheUrlAndWritesAVariable(Product product) throws IOException {
        String user = createGuarded(product);
        NewSchema schema = service.init(CALL, request(database.url() + "?password=" + SECRET + "&user=" + user));

        assertThat(schemaText()).contains("'" + database.url() + "' user '" + user + "' password env 'SHOP_PASSWORD'");
        assertThat(schema.remarks()).singleElement().asString().contains("SHOP_PASSWORD");
        assertThat(errorsOfLoad()).contains("set the environment variable SHOP_PASSWORD");
    }

    /** A test cannot set a variable, so the password is made to be one that it has. */
    @Test
    void aPasswordComesFromTheEnvironment() throws IOException {
        createNumbers(Product.MARIADB, 2);
        database.execute(
                "create view few as select id from numbers",
                "create user viewer identified by '" + System.getenv("PATH") + "'",
                "grant select on few to viewer");
        declare(
                "source db jdbc '" + database.url().replace("mariadb", "mysql") + "' user 'viewer' password env 'PATH'",
                "table few from db table 'few' { id int }");
        load();
        assertThat(rows("select count(*) from few")).containsExactly("2");
    }

    @ParameterizedTest
    @EnumSource(names = {"POSTGRESQL", "MARIADB"})
    void aStoredPasswordIsLookedUpAtEachLoad(Product product) throws IOException {
        String user = createGuarded(product);
        declare(
                "source db jdbc '" + database.url() + "' user '" + user + "' password stored 'erp'",
                "table numbers from db table 'numbers' { id int }");
        Databases.useStoredPasswords(_ -> Optional.of(SECRET + " is wrong"));
        assertThat(errorsOfLoad()).contains("cannot connect to source db").doesNotContain(SECRET);

        Databases.useStoredPasswords(entry -> Optional.of(SECRET).filter(_ -> entry.equals("erp")));
        load();
        assertThat(rows("select count(*) from numbers")).containsExactly("2");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "jdbc:postgresql://127.0.0.1:%d/x?password=%s",
                "jdbc:sqlserver://127.0.0.1:%d;loginTimeout=1;connectRetryCount=0;password={%s}"
            })
    void aFailedConnectionShowsNone(String pattern) {
        assertThatThrownBy(() -> service.init(CALL, request(pattern.formatted(TestServer.freePort(), SECRET))))
                .hasMessageContainingAll("cannot connect to source db", "127.0.0.1")
                .hasMessageNotContaining(SECRET)
                .hasNoCause();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "'jdbc:postgresql://h/d?user=u&password=a;%s'",
                "'jdbc:mariadb://u:a@%s@h/d'",
                "'jdbc:sqlite:f' password '%s'"
            })
    void aSchemaWithOneIsRefusedWithoutRepeatingIt(String source) throws IOException {
        Path file = folder.resolve("shop.schema");
        Files.writeString(file, "schema shop source db jdbc " + source.formatted(SECRET));
        CheckResult result = service.check(CALL);

        assertThat(result.valid()).isFalse();
        assertThat(result.toString()).contains("env").doesNotContain(SECRET);
        assertThatThrownBy(() -> service.save(CALL, Optional.empty())).hasMessageNotContaining(SECRET);
        Files.delete(file);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            jdbc:postgresql://h:1/d?user=me@it&password=a%26b;c&x=1 | jdbc:postgresql://h:1/d?x=1 | me@it | a&b;c
            postgres://me:p@ss/w@h/erp | jdbc:postgresql://h/erp | me | p@ss/w
            jdbc:mariadb://h/erp?PASSWORD=a%b+c | jdbc:mariadb://h/erp | | a%b+c
            jdbc:sqlserver://h;user=sa;password={a;}}b};database=erp | jdbc:sqlserver://h;database=erp | sa | a;}b
            jdbc:oracle:thin:me/pw@//h:1521/erp | jdbc:oracle:thin:@//h:1521/erp | me | pw
            jdbc:db2://h:5/erp:password=pw; | jdbc:db2://h:5/erp: | | pw
            cassandra://me:pw@h/erp | cassandra://h/erp | me | pw
            jdbc:sqlite:data/erp | jdbc:sqlite:data/erp | |
            jdbc:mysql://h/erp?allowCleartextPassword=true | jdbc:mysql://h/erp?allowCleartextPassword=true | |
            """)
    void isFoundInEachKindOfUrl(String url, String address, String user, String password) {
        ServerUrl parsed = ServerUrl.parse(url);
        assertThat(parsed.address()).isEqualTo(address);
        assertThat(parsed.user()).isEqualTo(Optional.ofNullable(user));
        assertThat(parsed.password()).isEqualTo(Optional.ofNullable(password));
        assertThat(ServerUrl.masked(url).contains(ServerUrl.MASK)).isEqualTo(password != null);
    }
}
