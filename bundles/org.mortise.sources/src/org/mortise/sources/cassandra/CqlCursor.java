package org.mortise.sources.cassandra;

import java.lang.reflect.Method;
import java.util.List;
import org.mortise.model.DataType;
import org.mortise.sources.typed.ValueSink;

/** The pages of a query. The next is on its way while one is read. */
final class CqlCursor {
    private final CqlClient client;
    private final String doing;
    private final Handle prepared;
    private final List<Object> values;
    private final List<Integer> places;
    private final boolean[] nested;
    private Handle coming;

    CqlCursor(CqlClient client, String doing, Handle prepared, List<Object> values, List<Integer> places) {
        this.client = client;
        this.doing = doing;
        this.prepared = prepared;
        this.values = values;
        this.places = places;
        List<CqlColumn> columns = columnsOf(prepared);
        nested = new boolean[places.size()];
        for (int i = 0; i < nested.length; i++) {
            nested[i] = columns.get(places.get(i)).type().equals(DataType.JSON);
        }
    }

    static List<CqlColumn> columnsOf(Handle prepared) {
        return CqlColumn.allOf(prepared.call("getResultSetDefinitions"));
    }

    /** Hands over one page, and tells whether another follows. */
    boolean copyPage(List<? extends ValueSink> sinks) {
        Handle page = coming == null ? client.start(doing, prepared, values) : client.await(doing, coming);
        boolean more = (Boolean) page.call("hasMorePages").object();
        coming = more ? page.call("fetchNextPage") : null;
        for (Handle row : page.call("currentPage").items()) {
            Method getter = row.indexed("getObject");
            Method isNull = row.indexed("isNull");
            for (int i = 0; i < nested.length; i++) {
                // The driver would give an empty collection for none.
                boolean absent = nested[i] && (Boolean) Handle.invoke(isNull, row.object(), places.get(i));
                CqlColumn.put(
                        absent ? null : Handle.invoke(getter, row.object(), places.get(i)), nested[i], sinks.get(i));
            }
        }
        return more;
    }
}
