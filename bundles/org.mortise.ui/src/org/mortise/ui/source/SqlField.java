package org.mortise.ui.source;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.eclipse.swt.widgets.Composite;
import org.mortise.dsl.ide.Span;
import org.mortise.dsl.ide.completion.Completion;
import org.mortise.dsl.ide.completion.SqlWords;
import org.mortise.dsl.ide.explain.Hover;
import org.mortise.dsl.ide.text.Brackets;
import org.mortise.dsl.ide.text.Highlight;
import org.mortise.model.schema.Schema;
import org.mortise.service.SqlCheck;
import org.mortise.ui.look.Wording;

/** A field for standard SQL, which is checked against the model while it is typed. */
public final class SqlField extends CodeField {
    private static final int LONGEST_NOTE = 160;

    private final Dialect dialect;

    /** @param home nothing for a statement that belongs to no schema, and so cannot run on Spark */
    public record Setting(List<Schema> schemas, Optional<Schema> home, boolean onSpark) {
        public SqlCheck check(String sql) {
            return onSpark ? SqlCheck.onSpark(schemas, home.orElseThrow(), sql) : SqlCheck.embedded(schemas, home, sql);
        }
    }

    private static final class Dialect implements TextLanguage {
        private volatile Optional<Setting> setting = Optional.empty();

        @Override
        public List<Highlight> highlights(String text, Span range) {
            return SqlWords.highlights(text);
        }

        @Override
        public Completion completion(String text, int offset) {
            return setting.map(known -> SqlWords.completion(known.schemas(), text, offset, known.onSpark() ? '`' : '"'))
                    .orElseGet(() -> Completion.none(offset));
        }

        @Override
        public Optional<Hover> hover(String text, int offset) {
            return Optional.empty();
        }

        @Override
        public Optional<Span> bracketsAt(String text, int offset) {
            return Brackets.pairAt(text, new Span(0, text.length()), offset);
        }
    }

    public SqlField(Composite parent, int style, int lines) {
        this(parent, style, lines, new Dialect());
    }

    private SqlField(Composite parent, int style, int lines, Dialect dialect) {
        super(parent, dialect, style, lines);
        this.dialect = dialect;
        textWidget().setData("id", "SQL");
    }

    /** A message as a sentence, without the file and line in front, which mean nothing beside a field. */
    public static String withoutPlace(String message) {
        return Wording.sentence(message.replaceFirst("^.*?:\\d+:\\d+: error: ", ""));
    }

    /** Until there is one, nothing is proposed or checked. */
    public void use(Optional<Setting> setting) {
        if (!setting.equals(dialect.setting)) {
            dialect.setting = setting;
            check();
        }
    }

    @Override
    Supplier<Findings> prepareCheck() {
        String text = getText();
        Optional<Setting> known = dialect.setting.filter(_ -> !text.isBlank());
        return () -> known.map(setting -> setting.check(text))
                .map(found -> new Findings(text, found.problem().stream().toList(), noteOf(found)))
                .orElse(new Findings(text, List.of(), ""));
    }

    private static String noteOf(SqlCheck found) {
        String columns = found.columns().stream()
                .map(column -> column.name() + " " + column.type())
                .collect(Collectors.joining(", "));
        if (columns.length() > LONGEST_NOTE) {
            return "Gives " + Wording.count(found.columns().size(), "column");
        }
        return columns.isEmpty() ? "" : "Gives " + columns;
    }
}
