package org.mortise.loader;

import java.util.List;
import java.util.Optional;
import org.apache.arrow.vector.VectorSchemaRoot;
import org.mortise.engine.query.Answer;
import org.mortise.sources.BadRows;
import org.mortise.sources.RowPlace;
import org.mortise.sources.SourcePart;
import org.mortise.sources.TableReader;

/** The answer to an analysis's query, as the source of its table. */
final class AnalysisReader implements TableReader {
    private static final int PART_ROWS = 1 << 15;

    private final Answer answer;
    private int parts;

    AnalysisReader(Answer answer) {
        this.answer = answer;
    }

    @Override
    public long size() {
        return answer.rowCount();
    }

    @Override
    public synchronized Optional<SourcePart> next() {
        long first = (long) parts * PART_ROWS;
        return first >= size()
                ? Optional.empty()
                : Optional.of(new Part(answer, parts++, Math.min(PART_ROWS, size() - first)));
    }

    @Override
    public String locate(long row) {
        return "row " + (row + 1) + " of the query's result";
    }

    @Override
    public List<RowPlace> find(List<Long> rows) {
        return RowPlace.numbered("the query's result", rows);
    }

    @Override
    public void close() {
        // The catalog belongs to the job.
    }

    private record Part(Answer answer, int sequence, long size) implements SourcePart {
        @Override
        public void readInto(VectorSchemaRoot batch, BadRows sink) {
            answer.readInto(batch, sequence * PART_ROWS, (int) size);
        }
    }
}
