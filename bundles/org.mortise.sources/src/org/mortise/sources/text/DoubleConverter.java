package org.mortise.sources.text;

import org.mortise.model.csv.Spelling;

final class DoubleConverter extends Converter {
    private final NumberParser spelled;
    private final NumberParser plain = NumberParser.plain();
    private NumberParser number;

    DoubleConverter(Spelling spelling) {
        super(spelling, false);
        spelled = new NumberParser(spelling.decimal(), spelling.thousands());
    }

    @Override
    boolean parse(char[] text, int from, int to, int row) {
        number = cell() == Cell.NATIVE ? plain : spelled;
        boolean isNumber = number.parse(text, from, to);
        double value = isNumber ? number.toDouble() : NumberParser.special(text, from, to);
        values().numbers()[row] = Double.doubleToLongBits(value);
        if (!isNumber) {
            return value != 0;
        }
        return Double.isFinite(value) && (value != 0 || number.toBigDecimal().signum() == 0);
    }

    @Override
    String reason(String value) {
        return Spellings.parses(number, value) ? "is outside the range of a double" : "is not a number";
    }

    @Override
    String advice(String value) {
        return Spellings.parses(number, value) ? "; make the column text" : Spellings.numberAdvice(value);
    }
}
