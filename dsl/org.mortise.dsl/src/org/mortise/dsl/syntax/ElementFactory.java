package org.mortise.dsl.syntax;

import org.eclipse.emf.ecore.EObject;
import org.eclipse.xtext.GrammarUtil;
import org.eclipse.xtext.nodemodel.INode;
import org.eclipse.xtext.parser.DefaultEcoreElementFactory;
import org.mortise.model.DataType;
import org.mortise.model.schema.ColumnType;
import org.mortise.model.schema.Literal;
import org.mortise.model.schema.LiteralKind;
import org.mortise.model.schema.Named;
import org.mortise.model.schema.TypeKind;

/** Fills in what the text implies without a token for it, and refuses values that no element may have. */
public class ElementFactory extends DefaultEcoreElementFactory {
    /** What a cast to a decimal without bounds means in DuckDB. */
    private static final DataType PLAIN_DECIMAL = DataType.decimal(18, 3);

    @Override
    public void set(EObject element, String feature, Object value, String rule, INode node) {
        boolean hasClauses = element instanceof Named;
        if (hasClauses && element.eIsSet(element.eClass().getEStructuralFeature(feature))) {
            throw ValueConverters.refusal(clauseOf(feature) + " is given twice", node);
        }
        super.set(element, feature, value, rule, node);
        if (element instanceof Literal literal && "text".equals(feature) && literal.getKind() == LiteralKind.NULL) {
            boolean quoted = "STRING".equals(ValueConverters.simpleName(rule));
            literal.setKind(quoted ? LiteralKind.STRING : LiteralKind.NUMBER);
        } else if (element instanceof ColumnType type) {
            completeType(type, feature, node);
        }
    }

    private static String clauseOf(String feature) {
        return switch (feature) {
            case "sourceName" -> "from";
            case "name" -> "as";
            case "keep" -> "keep last";
            case "loadFilter" -> "load filter";
            case "loadOrder" -> "load order";
            case "rejectLimit" -> "reject up to";
            case "notOptimized" -> "not optimized";
            case "notQueryable" -> "not queryable";
            case "indexed" -> "index";
            case "condition" -> "on";
            default -> feature;
        };
    }

    private static void completeType(ColumnType type, String feature, INode node) {
        boolean decimal = type.getKind() == TypeKind.DECIMAL;
        if ("kind".equals(feature)) {
            if (decimal && isInCast(node)) {
                type.setPrecision(PLAIN_DECIMAL.precision());
                type.setScale(PLAIN_DECIMAL.scale());
            }
        } else if (decimal && "precision".equals(feature)) {
            type.setScale(0);
            checkPrecision(type, node);
        } else if (decimal && type.getPrecision() > 0 && type.getScale() > type.getPrecision()) {
            throw ValueConverters.refusal(
                    "a decimal cannot have more digits after the point than its " + type.getPrecision() + " in all",
                    node);
        } else if ("precision".equals(feature)) {
            type.setPrecision(0);
            // As in DuckDB, the length in varchar(20) has no effect.
            if (type.getKind() != TypeKind.TEXT || !isInCast(node.getParent())) {
                throw ValueConverters.refusal("the type " + type.getKind() + " takes no size", node);
            }
        }
    }

    private static boolean isInCast(INode node) {
        return "CastType"
                .equals(GrammarUtil.containingRule(node.getGrammarElement()).getName());
    }

    private static void checkPrecision(ColumnType type, INode node) {
        if (type.getPrecision() < 1 || type.getPrecision() > DataType.MAX_PRECISION) {
            // Otherwise the scale could be refused for the same mistake.
            type.setPrecision(0);
            throw ValueConverters.refusal("a decimal has 1 to " + DataType.MAX_PRECISION + " digits", node);
        }
    }
}
