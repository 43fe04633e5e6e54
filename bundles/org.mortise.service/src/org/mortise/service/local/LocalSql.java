package org.mortise.service.local;

import java.util.List;
import java.util.Map;
import org.mortise.dsl.SchemaText;
import org.mortise.dsl.TextEdit;
import org.mortise.service.Answers;
import org.mortise.service.Call;
import org.mortise.service.Prepared;
import org.mortise.service.Script;
import org.mortise.service.SqlRelation;
import org.mortise.service.SqlService;

/** SQL in the caller's own process. */
record LocalSql(Project project, Views views, Initializer initializer) implements SqlService {
    @Override
    public Answers run(Call call, Script statement) {
        Startup.startArrow();
        ProjectState state = project.state();
        state.differences().forEach(call.monitor()::note);
        return new SqlAnswers(project, views.acquire(state), statement, call.cancellation());
    }

    @Override
    public Prepared prepare(Call call, Script statement) {
        return new Preparation(views.model(project.state()), statement, call.cancellation()).prepare(views.handover());
    }

    @Override
    public List<SqlRelation> tables(Call call) {
        ProjectState state = project.stateOrEmpty();
        return state.saved().isEmpty()
                ? List.of()
                : SqlRelations.of(views.model(state).schemas());
    }

    @Override
    public Map<String, List<TextEdit>> columnEdits(Call call, List<SchemaText> draft, String target) {
        return new ColumnBlocks(project.sources(call), new EditSteps(draft)).editsFor(target);
    }

    @Override
    public List<String> writeColumns(Call call, String target) {
        List<SchemaText> draft = project.state().draftTexts();
        Map<String, List<TextEdit>> edits = columnEdits(call, draft, target);
        return edits.keySet().stream()
                .map(file -> initializer.edit(draft, Map.of(file, edits.get(file))))
                .toList();
    }
}
