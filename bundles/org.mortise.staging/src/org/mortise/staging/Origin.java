package org.mortise.staging;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import org.mortise.model.ObjectKind;
import org.mortise.model.Schemas;
import org.mortise.model.schema.Analysis;
import org.mortise.model.schema.DerivedTable;
import org.mortise.model.schema.Extraction;
import org.mortise.model.schema.FileExtraction;
import org.mortise.model.schema.FolderSource;
import org.mortise.model.schema.KeepLast;
import org.mortise.model.schema.QueryExtraction;
import org.mortise.model.schema.ReadOption;
import org.mortise.model.schema.ServerSource;
import org.mortise.model.schema.SqlTable;
import org.mortise.model.schema.Table;
import org.mortise.model.schema.TableExtraction;

/**
 * All that decides which rows a table has. It holds no secret. Managed and derived tables have no source to go by, so
 * their origins follow from names, and {@link Binding} carries them through renames.
 *
 * @param kind a file format, {@code table}, {@code query}, {@code several}, {@code managed}, or a kind of derived table
 * @param source the folder as the schema writes it, so that a project can be moved; or a digest of a server's address
 * @param path a file, a database table, a managed table's stored name, or a digest of a definition
 * @param keepBy null unless the table says {@code keep last by}
 */
public record Origin(
        String kind,
        String source,
        String path,
        List<Option> options,
        List<ColumnOrigin> key,
        boolean keepLast,
        ColumnOrigin keepBy) {
    private static final String MANAGED = "managed";
    private static final String ANALYSIS = "analysis";
    private static final String SQL_TABLE = "sql table";
    private static final String MATERIALIZED_VIEW = "materialized view";

    public record Option(String name, String value) {
        /** In the order of their names. Options of one name keep their order, which may matter. */
        static List<Option> of(List<ReadOption> options) {
            return options.stream()
                    .map(option -> new Option(
                            option.getKind().getLiteral(),
                            option.getText() == null ? Integer.toString(option.getNumber()) : option.getText()))
                    .sorted(Comparator.comparing(Option::name))
                    .toList();
        }
    }

    private record Place(String kind, String source, String path, List<Option> options) {
        Place(String kind, String source, String path) {
            this(kind, source, path, List.of());
        }

        String digest() {
            return Digests.of(kind, source, path, Digests.ofOptions(options));
        }
    }

    public Origin {
        options = List.copyOf(options);
        key = List.copyOf(key);
    }

    public static Origin of(Table table) {
        return of(table, derived -> new Signatures(Signatures.graphAround(derived), TableData.Name::of).of(derived));
    }

    /** @param definitions the digest of a derived table's definition, with all that it reads */
    static Origin of(Table table, Function<DerivedTable, String> definitions) {
        Place place = table instanceof DerivedTable derived
                ? new Place(kindOf(derived), "", definitions.apply(derived))
                : placeOf(table);
        // A managed table's rule acts on each file that fills it, and says nothing of the rows that it has.
        KeepLast keep = table.isManaged() ? null : table.getKeep();
        return new Origin(
                place.kind(),
                place.source(),
                place.path(),
                place.options(),
                Schemas.keyOf(table).stream()
                        .map(ColumnOrigin::of)
                        .sorted(Comparator.comparing(ColumnOrigin::name).thenComparing(ColumnOrigin::type))
                        .toList(),
                keep != null,
                keep == null || keep.getBy() == null || Schemas.isFormula(keep.getBy())
                        ? null
                        : ColumnOrigin.of(keep.getBy()));
    }

    private static String kindOf(DerivedTable table) {
        return switch (table) {
            case Analysis _ -> ANALYSIS;
            case SqlTable _ -> SQL_TABLE;
            default -> MATERIALIZED_VIEW;
        };
    }

    private static Place placeOf(Table table) {
        if (table.isManaged()) {
            return new Place(
                    MANAGED,
                    Schemas.schemaOf(table).getName().toLowerCase(Locale.ROOT),
                    Schemas.storedNameOf(table).toLowerCase(Locale.ROOT));
        }
        List<Place> places =
                table.getExtractions().stream().map(Origin::placeOf).toList();
        return places.size() == 1
                ? places.getFirst()
                : new Place("several", "", Digests.of(places.stream().map(Place::digest)));
    }

    private static Place placeOf(Extraction extraction) {
        String source = switch (extraction.getSource()) {
            case FolderSource folder -> folder.getPath();
            case ServerSource server -> Digests.ofServer(server);
            case null, default -> "";
        };
        return switch (extraction) {
            case FileExtraction file ->
                new Place(file.getFormat().getLiteral(), source, file.getPath(), Option.of(file.getOptions()));
            case TableExtraction named -> new Place("table", source, named.getTable());
            default -> new Place("query", source, Digests.ofSql(((QueryExtraction) extraction).getSql()));
        };
    }

    /** Whether Mortise holds the only copy of the rows. */
    public boolean isManaged() {
        return kind.equals(MANAGED);
    }

    /** Whether the rows were computed from other tables. */
    public boolean isDerived() {
        return kind.equals(ANALYSIS) || kind.equals(SQL_TABLE) || kind.equals(MATERIALIZED_VIEW);
    }

    public ObjectKind objectKind() {
        return switch (kind) {
            case MANAGED -> ObjectKind.MANAGED;
            case ANALYSIS -> ObjectKind.ANALYSIS;
            case SQL_TABLE -> ObjectKind.SQL_TABLE;
            case MATERIALIZED_VIEW -> ObjectKind.MATERIALIZED_VIEW;
            default -> ObjectKind.TABLE;
        };
    }

    /** Whether both read the same thing, whatever their options and keys. */
    public boolean hasPlaceOf(Origin other) {
        return kind.equals(other.kind) && source.equals(other.source) && path.equals(other.path);
    }

    String digest() {
        return Digests.of(
                new Place(kind, source, path, options).digest(),
                Digests.of(key.stream().map(ColumnOrigin::digest)),
                Boolean.toString(keepLast),
                keepBy == null ? "" : keepBy.digest());
    }
}
