package org.mortise.service.tests.oracle;

import java.io.IOException;
import java.sql.SQLException;
import java.util.List;

/** Answers the SQL that a query translates to. */
interface Referee {
    /** @param columns the expression of each column */
    List<Row> rows(String sql, List<Expression> columns) throws SQLException, IOException;
}
