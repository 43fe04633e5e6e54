package org.mortise.ui.forms.joins;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.mortise.dsl.Language;
import org.mortise.model.References;
import org.mortise.model.schema.Between;
import org.mortise.model.schema.Binary;
import org.mortise.model.schema.BinaryOperator;
import org.mortise.model.schema.Column;
import org.mortise.model.schema.ColumnReference;
import org.mortise.model.schema.DataObject;
import org.mortise.model.schema.Expression;
import org.mortise.model.schema.Join;
import org.mortise.ui.forms.joins.JoinDraft.Pair;

/** Takes a join's condition apart into the editor's rows and filter, and puts it together again. */
final class Conditions {
    private static final Map<BinaryOperator, String> SIGNS = Map.of(
            BinaryOperator.EQUAL,
            "=",
            BinaryOperator.LESS,
            "<",
            BinaryOperator.LESS_OR_EQUAL,
            "<=",
            BinaryOperator.GREATER,
            ">",
            BinaryOperator.GREATER_OR_EQUAL,
            ">=");

    record Parts(List<Pair> pairs, String filter) {}

    private Conditions() {}

    static Parts partsOf(Join join) {
        List<Pair> pairs = new ArrayList<>();
        for (int i = 0;
                i
                        < Math.max(
                                join.getChildColumns().size(),
                                join.getParentColumns().size());
                i++) {
            pairs.add(new Pair(nameAt(join.getChildColumns(), i), "=", nameAt(join.getParentColumns(), i)));
        }
        List<String> filters = new ArrayList<>();
        conjunctsOf(join.getCondition()).forEach(part -> {
            List<Optional<Pair>> compared = pairsIn(join, part);
            if (compared.stream().allMatch(Optional::isPresent)) {
                compared.forEach(pair -> pair.ifPresent(pairs::add));
            } else {
                filters.add(Language.writtenTextOf(part));
            }
        });
        return new Parts(pairs.isEmpty() ? List.of(Pair.BLANK) : pairs, String.join(" and ", filters));
    }

    private static String nameAt(List<Column> columns, int index) {
        return index < columns.size() ? columns.get(index).getName() : "";
    }

    private static Stream<Expression> conjunctsOf(Expression condition) {
        return condition instanceof Binary both && both.getOperator() == BinaryOperator.AND
                ? Stream.concat(conjunctsOf(both.getLeft()), conjunctsOf(both.getRight()))
                : Stream.ofNullable(condition);
    }

    private static List<Optional<Pair>> pairsIn(Join join, Expression part) {
        return switch (part) {
            case Between between
            when !between.isNegated() ->
                List.of(
                        pairOf(join, between.getOperand(), ">=", between.getLow()),
                        pairOf(join, between.getOperand(), "<=", between.getHigh()));
            case Binary binary
            when SIGNS.containsKey(binary.getOperator()) ->
                List.of(pairOf(join, binary.getLeft(), SIGNS.get(binary.getOperator()), binary.getRight()));
            default -> List.of(Optional.empty());
        };
    }

    private static Optional<Pair> pairOf(Join join, Expression left, String sign, Expression right) {
        String mirrored = Pair.SIGNS.reversed().get(Pair.SIGNS.indexOf(sign));
        return join.getChild() == join.getParent()
                ? Optional.empty()
                : oriented(join, left, sign, right).or(() -> oriented(join, right, mirrored, left));
    }

    private static Optional<Pair> oriented(Join join, Expression child, String sign, Expression parent) {
        return nameIn(join.getChild(), child)
                .flatMap(first -> nameIn(join.getParent(), parent).map(second -> new Pair(first, sign, second)));
    }

    private static Optional<String> nameIn(DataObject end, Expression side) {
        return side instanceof ColumnReference reference
                        && reference.getVia().isEmpty()
                        && reference.getValue() instanceof Column column
                        && References.objectOf(reference, column) == end
                ? Optional.of(column.getName())
                : Optional.empty();
    }

    /**
     * The condition for these pairs and the draft's filter; empty if there is neither.
     *
     * @throws MortiseException if the filter is no expression
     */
    static String textOf(JoinDraft draft, List<Pair> pairs) {
        List<String> parts = new ArrayList<>();
        pairs.forEach(pair -> parts.add(draft.child() + "." + Language.quoteName(pair.child()) + " " + pair.sign() + " "
                + draft.parent() + "." + Language.quoteName(pair.parent())));
        if (!draft.filter().isBlank()) {
            Expression filter = Language.parseExpression(draft.filter());
            String text = Language.writtenTextOf(filter);
            boolean loose = !parts.isEmpty()
                    && filter instanceof Binary either
                    && either.getOperator() == BinaryOperator.OR
                    && text.endsWith(Language.writtenTextOf(either.getRight()))
                    && text.startsWith(Language.writtenTextOf(either.getLeft()));
            parts.add(loose ? "(" + text + ")" : text);
        }
        return String.join(" and ", parts);
    }
}
