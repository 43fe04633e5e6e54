package org.mortise.ui.lineage;

import java.util.List;
import java.util.function.Function;
import org.mortise.dsl.SchemaText;
import org.mortise.lineage.sql.Script;
import org.mortise.service.Call;
import org.mortise.service.lineage.Lineages;
import org.mortise.service.lineage.ScriptFiles;
import org.mortise.ui.session.DesignerProject;
import org.mortise.ui.session.ProjectModel;
import org.mortise.ui.session.Projects;
import org.mortise.ui.session.StoredPasswords;

/** The work of reading each kind of origin. It is put together on the UI thread, and run off it. */
final class Readers {
    private Readers() {}

    /** What the user added is reached from this machine, with or without a project, and wherever that lives. */
    static Lineages own() {
        return StoredPasswords.serviceFor(Projects.startFolder()).lineage();
    }

    private static Lineages reaching(Origin.Host host) {
        return host.source().isEmpty()
                ? own()
                : Projects.current().orElseThrow().service().lineage();
    }

    static Function<Call, Contents> ofProject(boolean connect) {
        DesignerProject project = Projects.current().orElseThrow();
        List<SchemaText> texts = project.model().map(ProjectModel::texts).orElse(List.of());
        return call ->
                new Contents(Origin.PROJECT, project.service().lineage().ofProject(call, texts, connect), List.of());
    }

    static Function<Call, List<String>> of(Origin.Host host) {
        Lineages lineages = reaching(host);
        return call -> lineages.databases(call, host.url(), host.login());
    }

    static Function<Call, Contents> of(Origin.Database database) {
        Origin.Host host = database.host();
        Lineages lineages = reaching(host);
        return call ->
                new Contents(database, lineages.ofDatabase(call, host.url(), host.login(), database.name()), List.of());
    }

    static Function<Call, Contents> of(Origin.Folder folder) {
        Lineages lineages = own();
        return call -> {
            List<Script> scripts = ScriptFiles.read(folder.path());
            return new Contents(
                    folder, lineages.ofScripts(call, folder.path().toString(), scripts, folder.dialect()), scripts);
        };
    }
}
