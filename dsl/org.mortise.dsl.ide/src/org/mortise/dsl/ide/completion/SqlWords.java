package org.mortise.dsl.ide.completion;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.mortise.dsl.ide.Role;
import org.mortise.dsl.ide.Span;
import org.mortise.dsl.ide.text.Highlight;
import org.mortise.dsl.syntax.Spelling;
import org.mortise.model.Schemas;
import org.mortise.model.schema.DataObject;
import org.mortise.model.schema.Named;
import org.mortise.model.schema.Schema;

/** Colours and proposals for standard SQL. They go by its words alone, so they serve any dialect and any half of it. */
public final class SqlWords {
    private static final Pattern TOKEN =
            Pattern.compile("(?s)(?<comment>--[^\\n]*+|/\\*.*?(?:\\*/|$))|(?<string>'[^']*+'?)|\"[^\"]*+\"|`[^`]*+`"
                    + "|(?<number>\\d[\\d.]*+)|(?<word>[\\p{L}_][\\p{L}\\p{N}_]*+)");

    private static final Set<String> KEYWORDS = Set.of(("all and as asc asof between by case cast cross desc describe"
                    + " distinct else end except exists false filter from full group having ilike in inner intersect"
                    + " interval is join lateral left like limit natural not null nulls offset on or order outer over"
                    + " partition pivot qualify recursive right rows select summarize then true union unpivot using"
                    + " values when where window with")
            .split(" "));

    private static final int MOST_PROPOSALS = 200;

    private SqlWords() {}

    public static List<Highlight> highlights(String sql) {
        List<Highlight> highlights = new ArrayList<>();
        for (MatchResult token : TOKEN.matcher(sql).results().toList()) {
            roleOf(token, sql)
                    .ifPresent(role -> highlights.add(
                            new Highlight(new Span(token.start(), token.end() - token.start()), role, false)));
        }
        return highlights;
    }

    private static Optional<Role> roleOf(MatchResult token, String sql) {
        if (token.group("word") == null) {
            return Stream.of(Role.COMMENT, Role.STRING, Role.NUMBER)
                    .filter(role -> token.group(Spelling.fold(role.name())) != null)
                    .findFirst();
        }
        if (KEYWORDS.contains(Spelling.fold(token.group()))) {
            return Optional.of(Role.KEYWORD);
        }
        return sql.startsWith("(", token.end()) ? Optional.of(Role.FUNCTION) : Optional.empty();
    }

    /** @param quote what stands around a name that needs it */
    public static Completion completion(List<Schema> schemas, String sql, int offset, char quote) {
        List<MatchResult> tokens = TOKEN.matcher(sql).results().toList();
        Optional<MatchResult> here = tokens.stream()
                .filter(token -> token.start() < offset && offset <= token.end())
                .findFirst();
        if (here.filter(token -> token.group("word") == null).isPresent()) {
            return Completion.none(offset);
        }
        int start = here.map(MatchResult::start).orElse(offset);
        String typed = Spelling.fold(sql.substring(start, offset));
        List<String> words = tokens.stream().map(SqlWords::nameOf).toList();
        int before = (int) tokens.stream().filter(token -> token.end() <= start).count() - 1;
        Stream<? extends Named> names = sql.startsWith(".", start - 1) && before >= 0
                ? within(schemas, words, words.get(before))
                : anywhere(schemas, words, before < 0 ? "" : words.get(before));
        return new Completion(
                new Span(start, offset - start),
                names.filter(name -> Spelling.fold(name.getName()).startsWith(typed))
                        .distinct()
                        .limit(MOST_PROPOSALS)
                        .map(name -> Proposal.of(name, spelled(name.getName(), quote)))
                        .toList());
    }

    /** After a schema's name, or a table's, or a word that follows a table's name somewhere. */
    private static Stream<Named> within(List<Schema> schemas, List<String> words, String owner) {
        Stream<Named> tables =
                schemas.stream().filter(schema -> is(schema, owner)).flatMap(SqlWords::tablesIn);
        Stream<Named> columns = objectsIn(schemas)
                .filter(object -> {
                    String name = Spelling.fold(object.getName());
                    return name.equals(owner)
                            || Collections.indexOfSubList(words, List.of(name, owner)) >= 0
                            || Collections.indexOfSubList(words, List.of(name, "as", owner)) >= 0;
                })
                .flatMap(object -> Schemas.columnsOf(object).stream());
        return Stream.concat(tables, columns);
    }

    private static Stream<Named> anywhere(List<Schema> schemas, List<String> words, String previous) {
        Stream<Named> tables = schemas.stream().flatMap(SqlWords::tablesIn);
        if (previous.equals("from") || previous.equals("join")) {
            return Stream.concat(tables, schemas.stream());
        }
        Set<String> mentioned = Set.copyOf(words);
        Stream<Named> columns = objectsIn(schemas)
                .filter(object -> mentioned.contains(Spelling.fold(object.getName())))
                .flatMap(object -> Schemas.columnsOf(object).stream());
        return previous.equals("as") ? Stream.empty() : Stream.concat(columns, tables);
    }

    private static Stream<DataObject> objectsIn(List<Schema> schemas) {
        return schemas.stream().flatMap(schema -> schema.getObjects().stream());
    }

    private static Stream<Named> tablesIn(Schema schema) {
        return Stream.concat(schema.getObjects().stream(), schema.getViews().stream());
    }

    private static boolean is(Named element, String folded) {
        return Spelling.fold(element.getName()).equals(folded);
    }

    private static String nameOf(MatchResult token) {
        return Spelling.fold(token.group().replaceAll("^[\"`]|[\"`]$", ""));
    }

    /** A name as SQL must write it. */
    public static String spelled(String name, char quote) {
        boolean plain = name.matches("[A-Za-z_]\\w*") && !KEYWORDS.contains(Spelling.fold(name));
        return plain ? name : quote + name.replace("" + quote, "" + quote + quote) + quote;
    }
}
