package org.mortise.sources.text;

import java.util.List;
import java.util.stream.Collectors;
import org.mortise.model.MortiseException;
import org.mortise.model.Schemas;
import org.mortise.model.Suggestions;
import org.mortise.model.schema.Column;

/** Finds the field of a source that holds each column of a table. */
public final class ColumnMatcher {
    private static final int NAMES_SHOWN = 12;

    private ColumnMatcher() {}

    /**
     * Matches by name, in any letter case.
     *
     * @param owner what has the names, to start a message: {@code orders.csv:1: the header}
     */
    public static int[] byName(List<Column> columns, Header header, String owner) {
        return byName(columns, header, owner, "");
    }

    /** @param ifAlone what to advise if there is only one name */
    public static int[] byName(List<Column> columns, Header header, String owner, String ifAlone) {
        return columns.stream()
                .map(Schemas::sourceNameOf)
                .mapToInt(name -> {
                    int field = header.find(name);
                    if (field < 0) {
                        throw missing(name, header.names(), owner, ifAlone);
                    }
                    return field;
                })
                .toArray();
    }

    /** Matches the fields of a file without a header: by names such as column3, or else in the table's order. */
    public static int[] byPosition(List<Column> columns, Header header, String place) {
        int width = header.names().size();
        int[] fields = new int[columns.size()];
        List<Column> all = columns.isEmpty() ? columns : Schemas.storedColumnsOf(Schemas.tableOf(columns.getFirst()));
        for (int i = 0; i < fields.length && width > 0; i++) {
            String name = Schemas.sourceNameOf(columns.get(i));
            fields[i] = header.find(name);
            if (fields[i] >= 0) {
                continue;
            }
            if (width != all.size() || name.matches("(?i)column\\d+")) {
                throw new MortiseException(place + ": the row has " + width + " fields, so none is known"
                        + " to be column " + name + "; with no header, declare one column for each field, in order,"
                        + " or name each column's field, as in from '" + Header.positionName(width - 1) + "'");
            }
            fields[i] = all.indexOf(columns.get(i));
        }
        return fields;
    }

    private static MortiseException missing(String name, List<String> names, String owner, String ifAlone) {
        String shown = names.stream().limit(NAMES_SHOWN).map(Characters::shown).collect(Collectors.joining(", "));
        String advice = names.size() == 1 && !ifAlone.isEmpty() ? ifAlone : Suggestions.didYouMean(name, names);
        return new MortiseException(owner + " has no column " + Characters.shown(name) + ", only " + shown
                + (names.size() > NAMES_SHOWN ? ", ..." : "") + advice);
    }
}
