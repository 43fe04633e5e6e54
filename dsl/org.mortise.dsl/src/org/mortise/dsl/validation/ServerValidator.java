package org.mortise.dsl.validation;

import java.util.Optional;
import java.util.regex.Pattern;
import org.eclipse.xtext.validation.AbstractDeclarativeValidator;
import org.eclipse.xtext.validation.Check;
import org.eclipse.xtext.validation.EValidatorRegistrar;
import org.mortise.model.ServerUrl;
import org.mortise.model.schema.JdbcSource;
import org.mortise.model.schema.Password;
import org.mortise.model.schema.QueryExtraction;
import org.mortise.model.schema.SchemaPackage.Literals;
import org.mortise.model.schema.ServerSource;
import org.mortise.model.schema.SparkSource;
import org.mortise.model.schema.TableExtraction;

/** The checks on databases that need no connection. No message quotes a URL, which may hold a password. */
public class ServerValidator extends AbstractDeclarativeValidator {
    private static final Pattern INCLUDED = Pattern.compile("jdbc:(postgresql|mariadb|mysql|sqlserver|sqlite):");

    @Override
    public void register(EValidatorRegistrar registrar) {
        // MortiseValidator runs these checks.
    }

    @Check
    public void checkUrl(ServerSource source) {
        if (source.getUrl() != null) {
            faultOf(source, ServerUrl.parse(source.getUrl()))
                    .ifPresent(fault -> error(fault, Literals.SERVER_SOURCE__URL));
        }
    }

    /** Also for a source that nothing uses, since its text would be saved all the same. */
    @Check
    public void checkUrl(SparkSource source) {
        if (source.getUrl() != null && ServerUrl.parse(source.getUrl()).hasSecret()) {
            error(
                    "a schema must not hold a token; put it in the environment variable"
                            + " SPARK_CONNECT_AUTHENTICATE_TOKEN",
                    Literals.SPARK_SOURCE__URL);
        }
    }

    private static Optional<String> faultOf(ServerSource source, ServerUrl url) {
        if (url.hasSecret()) {
            return Optional.of("a password does not belong in a schema; take it out of the URL, and add"
                    + " password env 'VARIABLE' or password stored 'NAME'");
        }
        if (!(source instanceof JdbcSource jdbc)) {
            return Optional.of("a Cassandra URL is written cassandra://HOST:PORT/KEYSPACE")
                    .filter(_ -> !url.isCassandra());
        }
        if (!url.address().startsWith("jdbc:")) {
            return Optional.of("a JDBC URL starts with jdbc:, as in jdbc:postgresql://HOST/DATABASE");
        }
        return Optional.of("Mortise includes drivers for jdbc:postgresql, jdbc:mariadb, jdbc:mysql, jdbc:sqlserver and"
                        + " jdbc:sqlite; name the jar of any other with driver 'PATH'")
                .filter(_ -> jdbc.getDriver() == null
                        && !INCLUDED.matcher(url.address()).lookingAt());
    }

    @Check
    public void checkPassword(Password password) {
        if (password.getEntry() != null && !password.getEntry().matches("[\\w.-]+")) {
            error(
                    "this is the name under which the password is kept, of letters, digits, _, . and -",
                    Literals.PASSWORD__ENTRY);
        }
    }

    @Check
    public void checkTable(TableExtraction extraction) {
        if (extraction.getTable() != null && extraction.getTable().isBlank()) {
            error("name a table or view of the database", Literals.TABLE_EXTRACTION__TABLE);
        }
    }

    @Check
    public void checkQuery(QueryExtraction extraction) {
        if (extraction.getSql() != null && extraction.getSql().isBlank()) {
            error("the query is empty", Literals.QUERY_EXTRACTION__SQL);
        }
    }
}
