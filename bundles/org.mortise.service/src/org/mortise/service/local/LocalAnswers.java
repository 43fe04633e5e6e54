package org.mortise.service.local;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.function.BiFunction;
import org.apache.arrow.memory.BufferAllocator;
import org.apache.arrow.memory.RootAllocator;
import org.apache.arrow.vector.ipc.ArrowReader;
import org.mortise.engine.MemoryBudget;
import org.mortise.engine.column.Catalog;
import org.mortise.engine.query.QueryRunner;
import org.mortise.model.Cancellation;
import org.mortise.model.plan.QueryPlan;
import org.mortise.model.schema.Query;
import org.mortise.model.schema.Schema;
import org.mortise.service.Answer;
import org.mortise.service.Answers;
import org.mortise.service.Call;
import org.mortise.service.ResultColumn;
import org.mortise.service.Script;

/** Runs a script's queries over one view, which it closes in the end. */
final class LocalAnswers implements Answers {
    private final Views.View view;
    private final Catalog catalog;
    private final ParsedScript script;
    private final Iterator<Query> queries;
    private final Cancellation cancellation;
    private final BufferAllocator allocator = new RootAllocator();
    private final MemoryBudget ownMemory = MemoryBudget.ofHeap();
    private ArrowReader rows;
    private boolean closed;

    private LocalAnswers(Views.View view, Catalog catalog, ParsedScript script, Cancellation cancellation) {
        this.view = view;
        this.catalog = catalog;
        this.script = script;
        this.cancellation = cancellation;
        queries = script.queries().iterator();
    }

    /** @param narrowing is given the rows that the caller sees, with their model */
    static Answers of(
            Project project,
            Views views,
            Call call,
            Script script,
            BiFunction<Catalog, List<Schema>, Catalog> narrowing) {
        Startup.startArrow();
        ProjectState state = project.state();
        state.differences().forEach(call.monitor()::note);
        Views.View view = views.acquire(state);
        try {
            Catalog catalog = narrowing.apply(
                    new Screen(project, view).over(view.catalog()), view.model().schemas());
            ParsedScript parsed = views.handover().takeOrParse(view.model(), script);
            return new LocalAnswers(view, catalog, parsed, call.cancellation());
        } catch (RuntimeException | Error failure) {
            view.close();
            throw failure;
        }
    }

    @Override
    public boolean hasNext() {
        return !closed && queries.hasNext();
    }

    @Override
    public Answer next() {
        if (!hasNext()) {
            throw new NoSuchElementException();
        }
        closeRows();
        cancellation.check();
        QueryPlan plan = script.plan(queries.next());
        var result =
                MemoryBudget.current().orElse(ownMemory).spendOn(() -> QueryRunner.run(plan, catalog, cancellation));
        rows = result.open(allocator);
        return answer(plan, result.rowCount(), rows);
    }

    static Answer answer(QueryPlan plan, long rowCount, ArrowReader rows) {
        return new Answer(columnsOf(plan), plan.notes(), rowCount, rows);
    }

    static List<ResultColumn> columnsOf(QueryPlan plan) {
        return plan.columns().stream()
                .map(column -> new ResultColumn(column.name(), column.type()))
                .toList();
    }

    @Override
    public void close() {
        if (!closed) {
            closed = true;
            try (view;
                    allocator) {
                closeRows();
            }
        }
    }

    private void closeRows() {
        ownMemory.close();
        if (rows != null) {
            try (ArrowReader _ = rows) {
                rows = null;
            } catch (IOException failure) {
                throw new UncheckedIOException(failure);
            }
        }
    }
}
