package org.mortise.loader;

import java.nio.file.Path;
import java.util.List;
import org.mortise.engine.column.Catalog;
import org.mortise.engine.query.QueryRunner;
import org.mortise.model.Cancellation;
import org.mortise.model.depend.SqlReads;
import org.mortise.model.plan.QueryPlan;
import org.mortise.model.plan.QueryPlanner;
import org.mortise.model.schema.Analysis;
import org.mortise.model.schema.Schema;
import org.mortise.model.schema.Table;
import org.mortise.sources.SourceContext;
import org.mortise.sources.Sources;
import org.mortise.sources.TableReader;

/** Where the rows of each kind of table come from. */
record Readers(Path projectFolder, List<Schema> model, Cancellation cancellation) {
    /** @param catalog the job's state so far, in which all that the table depends on is ready */
    TableReader open(Table table, Catalog catalog) {
        if (table instanceof Analysis analysis) {
            QueryPlan plan = new QueryPlanner(model).plan(analysis.getQuery(), _ -> "");
            return new AnalysisReader(QueryRunner.run(plan, catalog, cancellation));
        }
        return Sources.open(table, SourceContext.of(projectFolder, cancellation));
    }

    SqlReads sqlReads() {
        return SqlReads.NONE;
    }
}
