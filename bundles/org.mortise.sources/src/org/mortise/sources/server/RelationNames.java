package org.mortise.sources.server;

import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.mortise.model.MortiseException;
import org.mortise.model.Suggestions;
import org.mortise.sources.server.ServerCatalog.Relation;

/** Reads and writes names such as {@code sales."Order Lines"}. What a user wrote never reaches SQL unquoted. */
public final class RelationNames {
    private static final Pattern PART =
            Pattern.compile("\\G\\s*(?:(\"(?:[^\"]|\"\")++\"|`(?:[^`]|``)++`|\\[(?:[^]]|]])++])\\s*|([^.]+))(?:\\.|$)");

    private RelationNames() {}

    /** @param fold what the database makes of a name without quotes */
    public static List<String> parse(String written, UnaryOperator<String> fold) {
        List<MatchResult> parts = PART.matcher(written).results().toList();
        if (parts.isEmpty() || parts.getLast().end() < written.length()) {
            throw new MortiseException("'" + written + "' is not the name of a table, such as 'sales.orders'");
        }
        return parts.stream()
                .map(part -> part.group(1) == null ? fold.apply(part.group(2).strip()) : unquote(part.group(1)))
                .toList();
    }

    private static String unquote(String quoted) {
        String mark = quoted.substring(quoted.length() - 1);
        return quoted.substring(1, quoted.length() - 1).replace(mark + mark, mark);
    }

    public static String quote(String name, String mark) {
        return mark + name.replace(mark, mark + mark) + mark;
    }

    public static String write(String namespace, String name, UnaryOperator<String> fold) {
        return Stream.of(namespace, name)
                .filter(part -> !part.isEmpty())
                .map(part -> part.matches("\\w+") && fold.apply(part).equals(part) ? part : quote(part, "\""))
                .collect(Collectors.joining("."));
    }

    /** The one relation of this name: in the database's letter case if there is such a one, else in any. */
    public static Relation find(String written, List<Relation> all, UnaryOperator<String> fold, String source) {
        List<String> parts = parse(written, fold);
        List<Relation> exact = matching(parts, all, String::equals);
        List<Relation> found = exact.isEmpty() ? matching(parts, all, String::equalsIgnoreCase) : exact;
        if (found.size() > 1) {
            throw new MortiseException("'" + written + "' may mean "
                    + found.stream().map(Relation::written).collect(Collectors.joining(" or "))
                    + "; write one of them");
        }
        List<String> names = all.stream()
                .map(parts.size() == 1 ? Relation::name : Relation::written)
                .toList();
        return found.stream()
                .findFirst()
                .orElseThrow(() -> new MortiseException("source " + source + " has no table or view '" + written + "'"
                        + Suggestions.didYouMean(written, names)));
    }

    private static List<Relation> matching(List<String> parts, List<Relation> all, BiPredicate<String, String> same) {
        return all.stream()
                .filter(each -> same.test(each.name(), parts.getLast()))
                .filter(each -> parts.size() == 1 || parts.size() == 2 && same.test(each.namespace(), parts.getFirst()))
                .toList();
    }
}
