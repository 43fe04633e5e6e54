package org.mortise.dsl.edit;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.eclipse.emf.ecore.EObject;
import org.mortise.model.compare.Comparison;
import org.mortise.model.schema.Named;
import org.mortise.model.schema.Schema;

/**
 * Merges two texts of a schema that were made from one base, declaration by declaration. What only one side changed
 * is taken from it as written, with its comments. A declaration is followed through a rename.
 */
public final class SchemaMerge {
    public enum Side {
        MINE,
        THEIRS,
        /** Only for a conflict that has such a text. */
        BOTH
    }

    /**
     * A declaration that both sides changed, each in its own way. A text is empty where there is no declaration.
     *
     * @param both has the changes of both sides, if they are to different lines
     */
    public record Conflict(String kind, String name, String base, String mine, String theirs, Optional<String> both) {
        public boolean allows(Side side) {
            return side != Side.BOTH || both.isPresent();
        }
    }

    private final Map<String, Piece> base;
    private final Map<String, Piece> mine;
    private final Map<String, Piece> theirs;
    private final Map<String, Conflict> conflicts = new LinkedHashMap<>();

    /** The texts of the schemas must have no syntax errors. There is no base if both sides began the schema. */
    public SchemaMerge(Optional<Schema> baseSchema, Schema mySchema, Schema theirSchema) {
        base = baseSchema.map(schema -> keyed(schema, Piece::slot)).orElse(Map.of());
        mine = keyedAsIn(baseSchema, mySchema);
        theirs = keyedAsIn(baseSchema, theirSchema);
        for (String key : order()) {
            String was = contentOf(base, key);
            String my = contentOf(mine, key);
            String their = contentOf(theirs, key);
            if (!my.equals(was) && !their.equals(was) && !my.equals(their)) {
                Piece named = mine.getOrDefault(key, theirs.get(key));
                conflicts.put(
                        key, new Conflict(named.kind(), named.name(), was, my, their, LineMerge.of(was, my, their)));
            }
        }
    }

    public List<Conflict> conflicts() {
        return List.copyOf(conflicts.values());
    }

    /** @param choices one for each conflict, in their order */
    public String text(List<Side> choices) {
        List<String> disputed = List.copyOf(conflicts.keySet());
        StringBuilder text = new StringBuilder();
        Piece last = null;
        for (String key : order()) {
            Side changed = contentOf(theirs, key).equals(contentOf(base, key)) ? Side.MINE : Side.THEIRS;
            Side side = conflicts.containsKey(key) ? choices.get(disputed.indexOf(key)) : changed;
            Piece piece = (side == Side.THEIRS ? theirs : mine).get(key);
            if (piece != null) {
                // The piece before may end in a comment.
                boolean needsBreak =
                        last != null && !piece.follows(last) && !piece.file().endsLine(piece.start());
                text.append(needsBreak ? piece.file().lineBreak() : "");
                text.append(
                        side == Side.BOTH
                                ? piece.textWith(conflicts.get(key).both().orElseThrow())
                                : piece.text());
                last = piece;
            }
        }
        return text.toString();
    }

    /** Their order, with each piece that only I have before the one that it precedes in my text. */
    private List<String> order() {
        Map<String, List<String>> inserted = new HashMap<>();
        List<String> waiting = new ArrayList<>();
        for (String key : mine.keySet()) {
            if (theirs.containsKey(key)) {
                inserted.put(key, List.copyOf(waiting));
                waiting.clear();
            } else {
                waiting.add(key);
            }
        }
        List<String> order = new ArrayList<>();
        for (String key : theirs.keySet()) {
            order.addAll(inserted.getOrDefault(key, List.of()));
            order.add(key);
        }
        return order;
    }

    private static String contentOf(Map<String, Piece> pieces, String key) {
        return pieces.containsKey(key) ? pieces.get(key).content() : "";
    }

    private Map<String, Piece> keyedAsIn(Optional<Schema> baseSchema, Schema schema) {
        Comparison comparison = Comparison.of(baseSchema.stream().toList(), List.of(schema));
        Map<EObject, String> keys = new HashMap<>();
        base.forEach((key, piece) -> keys.put(piece.element(), key));
        return keyed(
                schema,
                piece -> piece.element() instanceof Named named && named != schema
                        ? comparison
                                .counterpartOf(named, Named.class)
                                .map(keys::get)
                                .orElse("new " + piece.slot())
                        : piece.slot());
    }

    /** A draft may declare one name twice. */
    private static Map<String, Piece> keyed(Schema schema, Function<Piece, String> keyOf) {
        Map<String, Piece> pieces = new LinkedHashMap<>();
        for (Piece piece : Piece.of(schema)) {
            String key = keyOf.apply(piece);
            pieces.put(pieces.containsKey(key) ? key + " at " + piece.start() : key, piece);
        }
        return pieces;
    }
}
