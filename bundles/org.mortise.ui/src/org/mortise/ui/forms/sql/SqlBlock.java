package org.mortise.ui.forms.sql;

import org.mortise.dsl.syntax.Spelling;

/** SQL as a field shows it, and as a schema holds it: on lines of its own, indented. */
final class SqlBlock {
    private SqlBlock() {}

    static String shown(String held) {
        return (mayIndent(held) ? held.stripTrailing().stripIndent() : held).strip();
    }

    /** With its quotes. */
    static String held(String shown) {
        String sql = shown.strip();
        return Spelling.sql("\n" + (mayIndent(sql) ? sql.indent(2) : "  " + sql + "\n"));
    }

    /** Indenting would change a string that spans lines. */
    private static boolean mayIndent(String sql) {
        return !sql.contains("$")
                && sql.lines()
                        .allMatch(line -> line.chars()
                                                        .filter(each -> each == '\'')
                                                        .count()
                                                % 2
                                        == 0
                                && line.chars().filter(each -> each == '"').count() % 2 == 0);
    }
}
