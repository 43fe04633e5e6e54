package org.mortise.model.path;

import java.util.List;
import java.util.stream.Stream;
import org.mortise.model.schema.DataObject;
import org.mortise.model.schema.Join;

/** Joins followed upward from a root object, each from child to parent. With no joins it is the root itself. */
public record JoinPath(DataObject root, List<Join> joins) {
    public JoinPath {
        joins = List.copyOf(joins);
    }

    public static JoinPath at(DataObject root) {
        return new JoinPath(root, List.of());
    }

    public DataObject target() {
        return joins.isEmpty() ? root : joins.getLast().getParent();
    }

    public int length() {
        return joins.size();
    }

    public JoinPath then(Join join) {
        return then(new JoinPath(join.getChild(), List.of(join)));
    }

    public JoinPath then(JoinPath rest) {
        return new JoinPath(
                root, Stream.concat(joins.stream(), rest.joins.stream()).toList());
    }

    /** The first joins of this path. */
    public JoinPath head(int length) {
        return new JoinPath(root, joins.subList(0, length));
    }

    /** What remains after the first joins, rooted where they end. */
    public JoinPath after(int length) {
        return new JoinPath(head(length).target(), joins.subList(length, joins.size()));
    }

    /** The object that each join leaves. Where an alias inherits the join, that is not the join's own child. */
    public Stream<DataObject> children() {
        return Stream.concat(Stream.of(root), joins.stream().map(Join::getParent))
                .limit(length());
    }

    public boolean visits(DataObject object) {
        return root == object || joins.stream().anyMatch(join -> join.getParent() == object);
    }

    public boolean startsWith(JoinPath head) {
        return root == head.root
                && length() >= head.length()
                && joins.subList(0, head.length()).equals(head.joins);
    }

    @Override
    public String toString() {
        StringBuilder text = new StringBuilder(root.getName());
        for (Join join : joins) {
            text.append(" -> ").append(join.getParent().getName());
            if (join.getName() != null) {
                text.append(" (").append(join.getName()).append(')');
            }
        }
        return text.toString();
    }
}
