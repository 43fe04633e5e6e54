package org.mortise.ui.forms.tables;

import java.util.Optional;
import org.eclipse.swt.widgets.Composite;
import org.mortise.model.LoadType;
import org.mortise.model.schema.Table;
import org.mortise.service.impact.Mark;
import org.mortise.service.impact.Need;
import org.mortise.ui.impact.MarkLook;
import org.mortise.ui.look.Banner;
import org.mortise.ui.look.Banner.Tone;
import org.mortise.ui.session.ElementId;
import org.mortise.ui.session.Operations;
import org.mortise.ui.session.SchemaSession;

/** Says above a table's editor how its stored rows fall short of its saved definition. */
final class MarkBanner {
    private final SchemaSession session;
    private final Banner banner;

    MarkBanner(Composite parent, SchemaSession session) {
        this.session = session;
        banner = new Banner(parent);
    }

    void show(Table table) {
        Operations operations = session.project().operations();
        Optional<Mark> shown = session.project()
                .figures()
                .markOf(table)
                .filter(mark ->
                        mark.data() != Mark.Data.ABSENT && operations.running().isEmpty());
        if (shown.isEmpty()) {
            banner.hide();
            return;
        }
        String text = String.join(" ", new MarkLook(shown.get()).sentences());
        Need load = shown.get().load();
        if (load == Need.FULL) {
            banner.show(Tone.WARNING, text, "Resolve…", new Fitting(session, table)::ask);
        } else {
            LoadType type = load == Need.STAGING ? LoadType.STAGING : LoadType.FULL;
            banner.show(
                    load == Need.NONE ? Tone.INFO : Tone.WARNING,
                    text,
                    "Load now",
                    () -> operations.load(ElementId.of(table), type));
        }
    }
}
