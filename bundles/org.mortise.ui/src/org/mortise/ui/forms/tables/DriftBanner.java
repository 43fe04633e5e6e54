package org.mortise.ui.forms.tables;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.eclipse.swt.widgets.Composite;
import org.mortise.dsl.Language;
import org.mortise.dsl.SchemaText;
import org.mortise.model.MortiseException;
import org.mortise.model.schema.SqlObject;
import org.mortise.model.schema.Table;
import org.mortise.service.SourceChecks.Depth;
import org.mortise.service.SourceChecks.Redetection;
import org.mortise.service.inspect.Drift;
import org.mortise.ui.forms.parts.Editing;
import org.mortise.ui.look.Banner;
import org.mortise.ui.look.Banner.Tone;
import org.mortise.ui.look.Wording;
import org.mortise.ui.session.Background;
import org.mortise.ui.session.ElementId;
import org.mortise.ui.session.Operations;
import org.mortise.ui.session.SchemaSession;

/** Compares the table in the editor with its source, and says above it how they differ. */
final class DriftBanner {
    private static final int MOST_SHOWN = 4;

    private final SchemaSession session;
    private final Banner banner;
    private final Background work;

    /** The table as it was when a difference was found, for as long as the banner tells of that. */
    private Table differing;

    private Table current;

    DriftBanner(Composite parent, SchemaSession session) {
        this.session = session;
        banner = new Banner(parent);
        work = new Background(parent, "Comparing a table with its source");
    }

    /** A table that stands as it was detected gets the change at once, as an edit that can be undone. */
    void open(Table table) {
        current = table;
        work.cancel();
        hide();
        compare(Depth.FIRST_ROWS, drift -> !drift.edited());
    }

    /** An edit may have mended the difference, or undone the change. */
    void show(Table table) {
        current = table;
        if (differing != null && !Language.textOf(differing).equals(Language.textOf(table))) {
            hide();
            compare(Depth.FIRST_ROWS, _ -> false);
        }
    }

    void redetectAll() {
        hide();
        if (current.getExtractions().isEmpty() && !(current instanceof SqlObject)) {
            banner.show(Tone.INFO, "This table has no source to compare with.", "Dismiss", this::hide);
            return;
        }
        banner.show(Tone.INFO, "Comparing all rows with the source…", "Cancel", () -> {
            work.cancel();
            hide();
        });
        session.project().whenSettled(() -> compare(Depth.ALL_ROWS, _ -> true));
    }

    private void compare(Depth depth, Predicate<Drift> adopt) {
        if (depth == Depth.FIRST_ROWS && (current.getExtractions().isEmpty() || session.isReadOnly())) {
            return;
        }
        List<SchemaText> draft = session.project().model().orElseThrow().texts();
        String target = Operations.spell(ElementId.of(current));
        work.run(
                call -> session.project().service().sourceChecks().redetect(call, draft, target, depth),
                found -> receive(found, draft, depth, adopt),
                failure -> {
                    if (depth == Depth.ALL_ROWS) {
                        refuse(failure);
                    }
                });
    }

    private void receive(Redetection found, List<SchemaText> draft, Depth depth, Predicate<Drift> adopt) {
        if (found.drifts().isEmpty()) {
            if (depth == Depth.ALL_ROWS) {
                banner.show(Tone.SUCCESS, "The table fits its source.", "Dismiss", this::hide);
            }
            return;
        }
        Drift drift = found.drifts().getFirst();
        if (!drift.hasChanges() || !adopt.test(drift)) {
            warn(drift);
            return;
        }
        session.edit(
                        "Redetect",
                        model -> {
                            if (!model.texts().equals(draft)) {
                                throw new MortiseException("the schema changed meanwhile");
                            }
                            return found.edits();
                        },
                        _ -> warn(drift))
                .thenAccept(done -> {
                    if (done && !banner.control().isDisposed()) {
                        announce(drift);
                    }
                });
    }

    private void announce(Drift drift) {
        differing = Editing.successor(session, current).orElse(null);
        banner.show(
                drift.hasProblems() ? Tone.WARNING : Tone.INFO,
                sentencesOf(drift) + " The draft now follows the source: save it, or undo.",
                "Dismiss",
                this::hide);
    }

    private void warn(Drift drift) {
        differing = current;
        banner.show(
                Tone.WARNING,
                "This table differs from its source. " + sentencesOf(drift),
                "Redetect",
                this::redetectAll);
    }

    private void refuse(String failure) {
        banner.show(Tone.ERROR, Wording.sentence(failure), "Dismiss", this::hide);
    }

    private static String sentencesOf(Drift drift) {
        int more = drift.findings().size() - MOST_SHOWN;
        return drift.findings().stream()
                        .limit(MOST_SHOWN)
                        .map(finding -> Wording.sentence(
                                finding.sentence().lines().findFirst().orElse("")))
                        .collect(Collectors.joining(" "))
                + (more > 0 ? " And " + more + " more." : "");
    }

    private void hide() {
        differing = null;
        banner.hide();
    }
}
