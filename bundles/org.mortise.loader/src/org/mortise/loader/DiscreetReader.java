package org.mortise.loader;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.arrow.vector.VectorSchemaRoot;
import org.mortise.engine.eval.EvaluationException;
import org.mortise.model.CancelledException;
import org.mortise.model.DataType;
import org.mortise.model.MortiseException;
import org.mortise.model.Schemas;
import org.mortise.model.schema.Column;
import org.mortise.model.schema.Table;
import org.mortise.sources.BadRow;
import org.mortise.sources.BadRows;
import org.mortise.sources.RowPlace;
import org.mortise.sources.SourcePart;
import org.mortise.sources.TableReader;
import org.mortise.staging.keys.KeyException;

/** Keeps the values of encrypted columns out of a reader's bad rows and errors, since those are stored. */
final class DiscreetReader implements TableReader {

    /** From the first opening quote to the last quote, since a value may hold quotes itself. */
    private static final Pattern QUOTED = Pattern.compile("(?<![\\p{L}\\p{N}])['\"].*['\"]", Pattern.DOTALL);

    private final TableReader reader;
    private final Map<String, DataType> secrets;

    private DiscreetReader(TableReader reader, Map<String, DataType> secrets) {
        this.reader = reader;
        this.secrets = secrets;
    }

    /** The source itself, for a table that has no encrypted column. */
    static TableReader open(Supplier<TableReader> source, Table table, Encryption encryption) {
        Map<String, DataType> secrets = Schemas.storedColumnsOf(table).stream()
                .filter(encryption::covers)
                .collect(Collectors.toMap(Column::getName, DataType::of));
        return secrets.isEmpty() ? source.get() : new DiscreetReader(discreetly(source), secrets);
    }

    /** Readers and drivers quote what they stumble on, and nothing tells which column that is of. */
    private static <T> T discreetly(Supplier<T> work) {
        try {
            return work.get();
        } catch (CancelledException | KeyException harmless) {
            throw harmless;
        } catch (EvaluationException _) {
            throw new MortiseException(
                    "its query failed; the cause may show encrypted values, so run it with `mortise query` to see it");
        } catch (MortiseException failure) {
            String message = withoutQuotes(failure.getMessage());
            throw message.equals(failure.getMessage()) ? failure : new MortiseException(message);
        }
    }

    private static String withoutQuotes(String message) {
        return QUOTED.matcher(message).replaceAll("(not shown, as the table has encrypted columns)");
    }

    private BadRow hide(BadRow row) {
        return new BadRow(
                row.source(),
                row.line(),
                "",
                row.faults().stream().map(this::hide).toList());
    }

    private BadRow.Fault hide(BadRow.Fault fault) {
        if (fault.column().isEmpty()) {
            return new BadRow.Fault(fault.line(), fault.column(), withoutQuotes(fault.reason()));
        }
        DataType type = secrets.get(fault.column().get());
        return type == null
                ? fault
                : new BadRow.Fault(
                        fault.line(), fault.column(), "the encrypted value is missing, or does not fit " + type);
    }

    @Override
    public long size() {
        return reader.size();
    }

    @Override
    public Optional<SourcePart> next() {
        return discreetly(reader::next).map(part -> new Part(this, part));
    }

    @Override
    public String locate(long row) {
        return reader.locate(row);
    }

    @Override
    public List<RowPlace> find(List<Long> rows) {
        return discreetly(() -> reader.find(rows)).stream()
                .map(place -> new RowPlace(place.source(), place.line(), ""))
                .toList();
    }

    @Override
    public void close() {
        reader.close();
    }

    private record Part(DiscreetReader owner, SourcePart part) implements SourcePart {
        @Override
        public int sequence() {
            return part.sequence();
        }

        @Override
        public long size() {
            return part.size();
        }

        @Override
        public void readInto(VectorSchemaRoot batch, BadRows sink) {
            discreetly(() -> {
                part.readInto(batch, (row, goodRows) -> sink.reject(owner.hide(row), goodRows));
                return batch;
            });
        }
    }

    /** The reader that one from {@link #open} stands for. */
    static TableReader sourceOf(TableReader opened) {
        return opened instanceof DiscreetReader discreet ? discreet.reader : opened;
    }
}
