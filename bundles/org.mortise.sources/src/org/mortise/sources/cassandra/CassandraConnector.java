package org.mortise.sources.cassandra;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.mortise.model.MortiseException;
import org.mortise.model.schema.Extraction;
import org.mortise.model.schema.QueryExtraction;
import org.mortise.model.schema.ServerSource;
import org.mortise.model.schema.TableExtraction;
import org.mortise.sources.ReadRequest;
import org.mortise.sources.SourceColumn;
import org.mortise.sources.SourceContext;
import org.mortise.sources.TableReader;
import org.mortise.sources.server.ResultNames;
import org.mortise.sources.server.RowStream;
import org.mortise.sources.server.ServerCatalog;
import org.mortise.sources.server.ServerCatalog.Relation;
import org.mortise.sources.server.ServerConnector;
import org.mortise.sources.server.Statements;
import org.mortise.sources.typed.RowBuffer;
import org.mortise.sources.typed.Target;
import org.mortise.sources.typed.ValueSink;

/** Reads tables and queries of Cassandra, page by page. */
public final class CassandraConnector implements ServerConnector {
    @Override
    public TableReader open(ReadRequest request) {
        CqlCatalog catalog = connect((ServerSource) request.extraction().getSource(), request.context());
        try {
            String owner = ResultNames.ownerOf(request.extraction());
            Cursor cursor = new Cursor(
                    catalog,
                    cursorOf(catalog, request, owner),
                    request.columns().size(),
                    request.context().partSize());
            return new RowStream(owner, Target.of(request.columns()), cursor, 0);
        } catch (RuntimeException failure) {
            catalog.close();
            throw failure;
        }
    }

    private static CqlCursor cursorOf(CqlCatalog catalog, ReadRequest request, String owner) {
        String doing = "read " + owner;
        Handle prepared = prepare(catalog, request.extraction());
        List<String> names = namesOf(prepared);
        List<Integer> places = ResultNames.placesOf(request.columns(), names, owner);
        if (request.extraction() instanceof TableExtraction table) {
            Relation relation = catalog.find(table.getTable());
            prepared = catalog.client()
                    .prepare(
                            doing,
                            CqlCatalog.select(
                                    relation, places.stream().map(names::get).toList()));
            places = IntStream.range(0, places.size()).boxed().toList();
        }
        List<Object> values = CqlColumn.allOf(prepared.call("getVariableDefinitions")).stream()
                .map(parameter -> parameter.parameter(
                        request.watermark().orElseThrow(() -> new MortiseException(Statements.NO_VALUE))))
                .toList();
        return new CqlCursor(catalog.client(), doing, prepared, values, places);
    }

    private record Cursor(CqlCatalog catalog, CqlCursor pages, int width, int partSize) implements RowStream.Cursor {
        @Override
        public boolean fill(RowBuffer buffer) {
            List<ValueSink> sinks =
                    IntStream.range(0, width).mapToObj(buffer::column).toList();
            boolean more = true;
            while (more && buffer.size() < partSize) {
                more = pages.copyPage(sinks);
            }
            return more;
        }

        /** Requests fail when their session ends. */
        @Override
        public void interrupt() {
            close();
        }

        @Override
        public void close() {
            catalog.close();
        }
    }

    private static Handle prepare(CqlCatalog catalog, Extraction extraction) {
        String doing = "read " + ResultNames.ownerOf(extraction);
        return extraction instanceof TableExtraction table
                ? catalog.client().prepare(doing, CqlCatalog.select(catalog.find(table.getTable()), List.of()))
                : catalog.prepareQuery(doing, ((QueryExtraction) extraction).getSql());
    }

    private static List<String> namesOf(Handle prepared) {
        return CqlCursor.columnsOf(prepared).stream().map(CqlColumn::name).toList();
    }

    @Override
    public List<SourceColumn> columns(Extraction extraction, SourceContext context) {
        try (CqlCatalog catalog = connect((ServerSource) extraction.getSource(), context)) {
            Handle prepared = prepare(catalog, extraction);
            List<CqlColumn> columns = CqlCursor.columnsOf(prepared);
            List<String> names = ResultNames.distinct(namesOf(prepared));
            return IntStream.range(0, names.size())
                    .mapToObj(place -> new SourceColumn(
                            names.get(place),
                            Optional.of(columns.get(place))
                                    .filter(column -> !column.isOpen())
                                    .map(CqlColumn::type)))
                    .toList();
        }
    }

    @Override
    public Instant now(Extraction extraction, SourceContext context) {
        try (CqlCatalog catalog = connect((ServerSource) extraction.getSource(), context)) {
            return Instant.parse(catalog.client()
                    .run("select toTimestamp(now()) from system.local")
                    .getFirst()
                    .getFirst());
        }
    }

    @Override
    public ServerCatalog catalog(ServerSource source, SourceContext context) {
        return connect(source, context);
    }

    private static CqlCatalog connect(ServerSource source, SourceContext context) {
        return new CqlCatalog(
                new CqlClient(context.access().admit(source, context.projectFolder()), context.cancellation()));
    }
}
