package org.mortise.ui.forms.joins;

import java.util.List;
import java.util.Objects;
import org.mortise.model.schema.Join;
import org.mortise.model.schema.Pick;

/**
 * A join as the editor holds it: by names, so that it outlives a model, and perhaps incomplete. What is not chosen yet
 * is empty.
 *
 * @param child the table as the editor's schema would write it, with its schema if that is another
 * @param filter the parts of the condition that compare no two columns
 */
record JoinDraft(
        String child, String parent, List<Pair> pairs, String filter, Choice pick, String name, boolean preferred) {
    static final JoinDraft BLANK = new JoinDraft("", "", List.of(Pair.BLANK), "", Choice.NONE, "", false);

    /** @param sign with the child's column on its left */
    record Pair(String child, String sign, String parent) {
        static final List<String> SIGNS = List.of("<", "<=", "=", ">=", ">");
        static final Pair BLANK = new Pair("", "=", "");

        boolean isEquality() {
            return "=".equals(sign);
        }
    }

    /** Which of several matching parents is taken. */
    record Choice(Rule rule, List<String> by) {
        static final Choice NONE = new Choice(Rule.REFUSE, List.of());
    }

    enum Rule {
        REFUSE,
        FIRST,
        LAST
    }

    static JoinDraft of(Join join, JoinChoices choices) {
        Conditions.Parts parts = Conditions.partsOf(join);
        Pick pick = join.getPick();
        return new JoinDraft(
                choices.labelOf(join.getChild()),
                choices.labelOf(join.getParent()),
                parts.pairs(),
                parts.filter(),
                pick == null
                        ? Choice.NONE
                        : new Choice(
                                pick.isLast() ? Rule.LAST : Rule.FIRST,
                                pick.getBy().stream()
                                        .map(each -> each.getValue().getName())
                                        .toList()),
                Objects.requireNonNullElse(join.getName(), ""),
                join.isPreferred());
    }

    /** Whether the two find the same parents, before either picks. */
    boolean matchesLike(JoinDraft other) {
        return child.equals(other.child)
                && parent.equals(other.parent)
                && pairs.equals(other.pairs)
                && filter.equals(other.filter);
    }

    /** What was said of another parent is given up. */
    JoinDraft withTables(String newChild, String newParent) {
        boolean same = parent.equals(newParent);
        return new JoinDraft(
                newChild, newParent, pairs, same ? filter : "", same ? pick : Choice.NONE, name, preferred);
    }

    JoinDraft withPairs(List<Pair> newPairs) {
        return new JoinDraft(child, parent, List.copyOf(newPairs), filter, pick, name, preferred);
    }

    JoinDraft withFilter(String newFilter) {
        return new JoinDraft(child, parent, pairs, newFilter, pick, name, preferred);
    }

    JoinDraft withPick(Choice newPick) {
        return new JoinDraft(child, parent, pairs, filter, newPick, name, preferred);
    }

    JoinDraft withName(String newName) {
        return new JoinDraft(child, parent, pairs, filter, pick, newName, preferred);
    }

    JoinDraft withPreferred(boolean on) {
        return new JoinDraft(child, parent, pairs, filter, pick, name, on);
    }
}
