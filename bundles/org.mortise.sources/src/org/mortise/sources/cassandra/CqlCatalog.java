package org.mortise.sources.cassandra;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.mortise.model.MortiseException;
import org.mortise.sources.server.RelationNames;
import org.mortise.sources.server.ResultNames;
import org.mortise.sources.server.ServerCatalog;
import org.mortise.sources.server.ServerCatalog.Shape.Member;
import org.mortise.sources.server.Statements;
import org.mortise.sources.server.Survey;

/** The tables and views of the keyspace in the URL, or else of all that are not the system's. */
record CqlCatalog(CqlClient client) implements ServerCatalog {
    private static final UnaryOperator<String> FOLD = name -> name.toLowerCase(Locale.ROOT);

    @Override
    public List<Relation> relations() {
        return all().stream()
                .filter(each -> client.keyspace()
                        .map(each.namespace()::equals)
                        .orElse(!each.namespace().matches("system(_.*)?")))
                .toList();
    }

    private List<Relation> all() {
        return Stream.concat(listed("table", false), listed("view", true))
                .sorted(Comparator.comparing(Relation::written))
                .toList();
    }

    private Stream<Relation> listed(String kind, boolean view) {
        return client.run("select keyspace_name, " + kind + "_name from system_schema." + kind + "s").stream()
                .map(row ->
                        new Relation(row.get(0), row.get(1), RelationNames.write(row.get(0), row.get(1), FOLD), view));
    }

    @Override
    public Relation find(String written) {
        boolean qualified = RelationNames.parse(written, FOLD).size() > 1;
        return RelationNames.find(written, qualified ? all() : relations(), FOLD, client.source());
    }

    /** @param columns none for all */
    static String select(Relation table, List<String> columns) {
        String items = columns.stream().map(CqlCatalog::quote).collect(Collectors.joining(", "));
        return "select " + (columns.isEmpty() ? "*" : items) + " from " + quote(table.namespace()) + "."
                + quote(table.name());
    }

    private static String quote(String name) {
        return RelationNames.quote(name, "\"");
    }

    /** A session cannot be made read-only, so nothing but a select is sent. */
    Handle prepareQuery(String doing, String cql) {
        Statements query = new Statements(cql, false);
        if (!query.words().getFirst().equals("select")) {
            throw new MortiseException("a source is only ever read, with select");
        }
        return client.prepare(doing, query.sql());
    }

    @Override
    public Shape shapeOf(Relation relation) {
        List<String> key = client
                .run(
                        "select column_name, kind from system_schema.columns"
                                + " where keyspace_name = ? and table_name = ?",
                        relation.namespace(),
                        relation.name())
                .stream()
                .filter(row -> row.get(1).matches("partition_key|clustering"))
                .map(List::getFirst)
                .toList();
        String doing = "read " + relation.written();
        return new Shape(membersOf(doing, client.prepare(doing, select(relation, List.of()))), key, List.of());
    }

    @Override
    public List<Member> columnsOf(String query) {
        return membersOf("read the query", prepareQuery("read the query", query));
    }

    private List<Member> membersOf(String doing, Handle prepared) {
        List<CqlColumn> columns = CqlCursor.columnsOf(prepared);
        Map<Integer, Survey> surveys = new LinkedHashMap<>();
        IntStream.range(0, columns.size())
                .filter(place -> columns.get(place).isOpen())
                .forEach(place -> surveys.put(place, new Survey(Optional.empty())));
        CqlCursor cursor = new CqlCursor(client, doing, prepared, List.of(), List.copyOf(surveys.keySet()));
        for (boolean more = !surveys.isEmpty(); more; ) {
            more = cursor.copyPage(List.copyOf(surveys.values()));
        }
        List<String> names =
                ResultNames.distinct(columns.stream().map(CqlColumn::name).toList());
        return IntStream.range(0, columns.size())
                .mapToObj(place -> surveys.containsKey(place)
                        ? surveys.get(place)
                                .result(names.get(place), columns.get(place).type())
                        : Member.of(names.get(place), columns.get(place).type()))
                .toList();
    }

    @Override
    public void close() {
        client.close();
    }
}
