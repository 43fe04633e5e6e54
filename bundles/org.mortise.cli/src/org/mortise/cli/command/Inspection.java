package org.mortise.cli.command;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.mortise.cli.report.InspectionReport;
import org.mortise.cli.report.InspectionReport.Profiled;
import org.mortise.dsl.Language;
import org.mortise.dsl.SchemaText;
import org.mortise.model.MortiseException;
import org.mortise.model.schema.Schema;
import org.mortise.service.JoinDescription.End;
import org.mortise.service.Service;
import org.mortise.service.inspect.JoinMatch;
import org.mortise.service.inspect.Preview;
import org.mortise.service.inspect.SuggestedJoin;
import org.mortise.service.inspect.TableName;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;

/** The options of {@code describe} that look at the data, through the schema files as they now are. */
final class Inspection {
    private static final String COLUMN = "\"(?:[^\"]|\"\")*+\"|[^\\s,()\"]++";
    private static final String END = "\\s*((?:\"[^\"]*+\"|[^\\s(\"])++)\\s*\\(((?:\"[^\"]*+\"|[^)\"])++)\\)\\s*";
    private static final Pattern CHILD =
            Pattern.compile("\\s*((?:\"[^\"]*+\"|(?!->)[^\\s(\"])++).*->.*", Pattern.DOTALL);
    private static final Pattern JOIN = Pattern.compile(END + "->" + END);

    @Option(names = "--preview", description = "Show a table's first rows, from its source.")
    private boolean preview;

    @Option(names = "--profile", description = "Show nulls, distinct values and ranges of loaded columns.")
    private boolean profile;

    @Option(
            names = "--histogram",
            paramLabel = "COLUMN",
            description = "Show how the values of a table's loaded column are spread.")
    private String histogram;

    @Option(
            names = "--match",
            paramLabel = "JOIN",
            description = "Count the loaded rows that a join would match, without adding it.")
    private String match;

    @Option(names = "--suggest-joins", description = "Find joins that the sources bear out and the schema lacks.")
    private boolean suggestJoins;

    /** The question that the command's other arguments complete. */
    record Request(ProjectCommand command, Service service, List<SchemaText> draft, String target, int rows) {
        List<TableName> tables(String name) {
            return command.ask(call -> service.tables(call, draft, name));
        }

        TableName table(String name) {
            List<TableName> tables = tables(name);
            if (tables.size() != 1) {
                throw new MortiseException("name one table; `mortise describe` lists them");
            }
            return tables.getFirst();
        }
    }

    int run(Request request, InspectionReport report) throws IOException {
        if (preview) {
            TableName table = request.table(request.target());
            Preview found = request.command()
                    .ask(call -> request.service().preview(call, request.draft(), table, request.rows()));
            report.print(found);
            return found.problem().isPresent() ? ExitCode.SOFTWARE : ExitCode.OK;
        }
        if (profile) {
            report.printProfiles(profiles(request, request.tables(request.target()), List.of()), false);
        } else if (histogram != null) {
            report.printProfiles(profiles(request, List.of(request.table(request.target())), List.of(histogram)), true);
        } else if (match != null) {
            report.print(match(request));
        } else if (suggestJoins) {
            report.printSuggestions(suggestions(request));
        }
        return ExitCode.OK;
    }

    private static List<Profiled> profiles(Request request, List<TableName> tables, List<String> columns) {
        return request.command()
                .ask(call -> tables.stream()
                        .flatMap(table -> request.service().profile(call, request.draft(), table, columns).stream()
                                .map(found -> new Profiled(table, found)))
                        .toList());
    }

    private JoinMatch match(Request request) {
        Matcher parts = JOIN.matcher(match);
        if (!parts.matches()) {
            return matchAsDeclared(request);
        }
        End child = end(request.table(parts.group(1)), parts.group(2));
        End parent = end(request.table(parts.group(3)), parts.group(4));
        return request.command().ask(call -> request.service().match(call, request.draft(), child, parent));
    }

    /** A join with further clauses means what it would in its child's schema. */
    private JoinMatch matchAsDeclared(Request request) {
        Matcher child = CHILD.matcher(match);
        if (!child.matches()) {
            throw new MortiseException("write the join as in --match 'orders(customer_id) -> customers(id)'");
        }
        String name = request.table(child.group(1)).schema();
        List<Schema> schemas = Language.parseSaved(request.draft()).schemas();
        int home = schemas.stream().map(Schema::getName).toList().indexOf(name);
        List<SchemaText> draft = new ArrayList<>(request.draft());
        draft.set(
                home, new SchemaText(draft.get(home).fileName(), draft.get(home).text() + "\njoin " + match));
        int position = schemas.get(home).getJoins().size();
        return request.command().ask(call -> request.service().match(call, draft, name, position));
    }

    private static End end(TableName table, String columns) {
        List<String> names = Pattern.compile(COLUMN)
                .matcher(columns)
                .results()
                .map(MatchResult::group)
                .map(name -> name.replaceAll("^\"|\"$", "").replace("\"\"", "\""))
                .toList();
        return new End(table.schema(), table.table(), names);
    }

    private static List<SuggestedJoin> suggestions(Request request) {
        List<TableName> tables = request.tables(request.target());
        return request.command()
                .ask(call -> tables.stream()
                        .map(TableName::schema)
                        .distinct()
                        .flatMap(schema -> request.service().suggestJoins(call, request.draft(), schema).stream())
                        .filter(join -> Stream.of(join.child(), join.parent())
                                .anyMatch(end -> tables.contains(new TableName(end.schema(), end.object()))))
                        .toList());
    }
}
