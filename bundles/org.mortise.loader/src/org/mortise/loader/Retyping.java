package org.mortise.loader;

import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.util.regex.Pattern;
import org.apache.arrow.vector.BigIntVector;
import org.apache.arrow.vector.DecimalVector;
import org.apache.arrow.vector.FieldVector;
import org.apache.arrow.vector.IntVector;
import org.apache.arrow.vector.VarCharVector;
import org.mortise.engine.eval.ValueText;
import org.mortise.engine.query.ArrowExport;
import org.mortise.engine.vector.Vector;
import org.mortise.model.DataType;
import org.mortise.model.MortiseException;
import org.mortise.model.schema.Column;
import org.mortise.model.schema.TypeKind;
import org.mortise.staging.ArrowTypes;

/**
 * Copies stored values into a column of a managed table. Exact numbers and their plain texts may become exact numbers
 * of another type, and anything but binary may become text, but no value may change.
 */
record Retyping(Column column, DataType was, boolean wasEncrypted) {
    /** Text such as 0042 would not be the same as a number. */
    private static final Pattern PLAIN_NUMBER = Pattern.compile("-?(0|[1-9][0-9]{0,37})(\\.[0-9]{1,38})?");

    void copy(Vector values, FieldVector target, int first) {
        DataType now = DataType.of(column);
        if (was.equals(now)) {
            try (FieldVector source = ArrowTypes.field("", was).createVector(target.getAllocator())) {
                ArrowExport.copy(values, source);
                source.setValueCount(values.size());
                for (int row = 0; row < values.size(); row++) {
                    target.copyFromSafe(row, first + row, source);
                }
            }
            return;
        }
        for (int row = 0; row < values.size(); row++) {
            if (!values.isNull(row) && !convert(ValueText.of(was, values, row), target, first + row, now)) {
                String what = mayBecomeExact(now) && !column.isEncrypted() && !wasEncrypted
                        ? ValueText.quoted(was, values, row)
                        : was + " values";
                throw new MortiseException(column.getName() + " holds " + what + ", which cannot become " + now);
            }
        }
    }

    private boolean mayBecomeExact(DataType now) {
        return isExact(now) && (isExact(was) || was.kind() == TypeKind.TEXT);
    }

    private static boolean isExact(DataType type) {
        return type.kind() == TypeKind.INT || type.kind() == TypeKind.LONG || type.kind() == TypeKind.DECIMAL;
    }

    private boolean convert(String text, FieldVector target, int row, DataType now) {
        if (now.kind() == TypeKind.TEXT && was.kind() != TypeKind.BINARY) {
            ((VarCharVector) target).setSafe(row, text.getBytes(StandardCharsets.UTF_8));
            return true;
        }
        if (!mayBecomeExact(now) || !PLAIN_NUMBER.matcher(text).matches()) {
            return false;
        }
        BigDecimal value = new BigDecimal(text);
        try {
            switch (target) {
                case IntVector ints -> ints.setSafe(row, value.intValueExact());
                case BigIntVector longs -> longs.setSafe(row, value.longValueExact());
                default -> {
                    BigDecimal scaled = value.setScale(now.scale());
                    if (scaled.precision() > now.precision()) {
                        return false;
                    }
                    ((DecimalVector) target).setSafe(row, scaled);
                }
            }
            return true;
        } catch (ArithmeticException _) {
            return false;
        }
    }
}
