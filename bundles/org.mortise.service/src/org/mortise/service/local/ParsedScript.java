package org.mortise.service.local;

import java.util.List;
import org.mortise.dsl.Language;
import org.mortise.dsl.ParsedModel;
import org.mortise.dsl.ParsedQueries;
import org.mortise.dsl.Placeholders;
import org.mortise.dsl.Problem;
import org.mortise.dsl.SchemaText;
import org.mortise.model.DataType;
import org.mortise.model.ModelException;
import org.mortise.model.Parameter;
import org.mortise.model.plan.QueryPlan;
import org.mortise.model.plan.QueryPlanner;
import org.mortise.model.schema.Query;
import org.mortise.service.InvalidTextException;
import org.mortise.service.Script;

/** The queries of a script, linked to a model. Their faults are reported at their place in the script. */
final class ParsedScript {
    private final ParsedModel model;
    private final Script script;
    private final QueryPlanner planner;
    private final List<Query> queries;
    private final List<DataType> parameterTypes;

    ParsedScript(ParsedModel model, Script script) {
        this(model, new QueryPlanner(model.schemas()), script);
    }

    ParsedScript(ParsedModel model, QueryPlanner planner, Script script) {
        this(model, planner, script, false);
    }

    /** For a script whose parameters may have no values yet. Its plans then tell the columns, and must not be run. */
    static ParsedScript withStandIns(ParsedModel model, Script script) {
        return new ParsedScript(
                model,
                new QueryPlanner(model.schemas()),
                script,
                script.parameters().isEmpty());
    }

    private ParsedScript(ParsedModel model, QueryPlanner planner, Script script, boolean standIns) {
        this.model = model;
        this.script = script;
        this.planner = planner;
        ParsedQueries parsed = Language.parseQueries(model, script.name(), script.text(), script.homes());
        if (parsed.hasErrors()) {
            throw refusal(parsed.problems());
        }
        queries = parsed.queries();
        try {
            parameterTypes = bind(standIns);
        } catch (ModelException fault) {
            throw refusal(List.of(Language.locate(fault)));
        }
    }

    private List<DataType> bind(boolean standIns) {
        Placeholders places = new Placeholders(script.text().contains("?") ? queries : List.of());
        if (standIns) {
            return places.bindStandIns();
        }
        places.bind(script.parameters());
        return script.parameters().stream().map(Parameter::type).toList();
    }

    /** Whether it was made of these very objects. */
    boolean isOf(ParsedModel other, Script statement) {
        return model == other && script == statement;
    }

    List<DataType> parameterTypes() {
        return parameterTypes;
    }

    List<Query> queries() {
        return queries;
    }

    QueryPlan plan(Query query) {
        try {
            return planner.plan(query, Language::textOf);
        } catch (ModelException fault) {
            throw refusal(List.of(Language.locate(fault)));
        }
    }

    private InvalidTextException refusal(List<Problem> problems) {
        return new InvalidTextException(
                Diagnostics.of(problems, List.of(new SchemaText(script.name(), script.text()))));
    }
}
