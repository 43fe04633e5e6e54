package org.mortise.sources.jdbc;

import com.microsoft.sqlserver.jdbc.SQLServerDriver;
import java.sql.Connection;
import java.sql.Driver;
import java.sql.SQLException;
import java.time.OffsetDateTime;
import java.util.Optional;
import org.mortise.sources.Access.Login;

/** SQL Server. It has no read-only transactions, so the one that is used is always rolled back. */
final class SqlServer extends SqlDialect {
    private static final int DATETIMEOFFSET = -155;

    @Override
    Optional<Driver> includedDriver() {
        return Optional.of(new SQLServerDriver());
    }

    @Override
    String url(Login login) {
        return login.url().replaceFirst(";$", "") + ";responseBuffering=adaptive;selectMethod=direct";
    }

    /** Without row versions, only locks keep a scan from missing or repeating rows that others move. */
    @Override
    void prepare(Session session) throws SQLException {
        session.execute("set transaction isolation level "
                + session.first(
                        "select case when snapshot_isolation_state = 1 then 'snapshot'"
                                + " when is_read_committed_snapshot_on = 1 then 'read committed'"
                                + " else 'serializable' end from sys.databases where name = db_name()",
                        row -> row.getString(1)));
        session.connection().setAutoCommit(false);
    }

    /** The server rolls back what a lost connection leaves. */
    @Override
    void abandon(Connection connection) throws SQLException {
        connection.abort(Runnable::run);
    }

    @Override
    Mapping map(Declared column, boolean selectable) {
        return column.code() == DATETIMEOFFSET ? instants() : super.map(column, selectable);
    }

    @Override
    OffsetDateTime clock(Session session) throws SQLException {
        return session.first("select sysdatetimeoffset()", row -> row.getObject(1, OffsetDateTime.class));
    }
}
