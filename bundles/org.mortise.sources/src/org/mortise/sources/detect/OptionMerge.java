package org.mortise.sources.detect;

import java.util.EnumSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.mortise.model.DataType;
import org.mortise.model.Schemas;
import org.mortise.model.csv.CsvOptions;
import org.mortise.model.schema.Column;
import org.mortise.model.schema.FileExtraction;
import org.mortise.model.schema.OptionKind;
import org.mortise.model.schema.ReadOption;

/** Brings detected read options into those that a table has. Options of other kinds stay. */
final class OptionMerge {
    /** Whether a file has a header is left to the user: a wrong guess would turn names into data, or lose a row. */
    static final Set<OptionKind> LAYOUT =
            EnumSet.of(OptionKind.DELIMITER, OptionKind.QUOTE, OptionKind.ENCODING, OptionKind.SKIP);

    static final Set<OptionKind> SPELLING = EnumSet.of(
            OptionKind.DECIMAL, OptionKind.THOUSANDS, OptionKind.DATE, OptionKind.TIME, OptionKind.TIMESTAMP);
    static final Set<OptionKind> PLACE = EnumSet.of(OptionKind.POSITION, OptionKind.WIDTH);

    /** These do no harm where the source no longer needs them, so they are only ever added. */
    private static final Set<OptionKind> ADDED =
            EnumSet.of(OptionKind.NULL, OptionKind.TRIM, OptionKind.TOTALS, OptionKind.FOOTER);

    private OptionMerge() {}

    static void replace(List<ReadOption> options, List<ReadOption> detected, Set<OptionKind> kinds) {
        options.removeIf(option -> kinds.contains(option.getKind()) && !has(detected, option));
        detected.stream()
                .filter(option -> kinds.contains(option.getKind()) && !has(options, option))
                .forEach(option -> options.add(EcoreUtil.copy(option)));
    }

    /** As {@link #replace}, and adds what else the file now needs. */
    static void merge(List<ReadOption> options, List<ReadOption> detected, Set<OptionKind> kinds) {
        replace(options, detected, kinds);
        for (ReadOption option : detected) {
            boolean present =
                    option.getKind() == OptionKind.NULL ? has(options, option) : hasKind(options, option.getKind());
            if (ADDED.contains(option.getKind()) && !present) {
                options.add(EcoreUtil.copy(option));
            }
        }
    }

    /** Makes a column, in a file with some options, read its values as a detected one does in its own. */
    static void spellLike(Column column, List<ReadOption> file, Column detected) {
        List<ReadOption> detectedFile = Schemas.fileExtractionOf(Schemas.tableOf(detected))
                .<List<ReadOption>>map(FileExtraction::getOptions)
                .orElse(List.of());
        DataType type = DataType.of(column);
        List<ReadOption> options = column.getOptions();
        options.removeIf(option -> SPELLING.contains(option.getKind()));
        List<OptionKind> kinds = type.isNumber()
                ? List.of(OptionKind.DECIMAL, OptionKind.THOUSANDS)
                : CsvOptions.patternOption(type.kind()).stream().toList();
        for (OptionKind kind : kinds) {
            String usual = kind == OptionKind.DECIMAL ? "." : "";
            String wanted = CsvOptions.text(detected.getOptions(), kind)
                    .or(() -> CsvOptions.text(detectedFile, kind))
                    .orElse(usual);
            if (!wanted.equals(CsvOptions.text(file, kind).orElse(usual))) {
                OptionWriter.add(options, kind, wanted.isEmpty() && kind == OptionKind.DATE ? "yyyy-MM-dd" : wanted);
            }
        }
        Set<String> nulls = new LinkedHashSet<>(nullsOf(options, file));
        if (!type.equals(DataType.TEXT) && nulls.addAll(nullsOf(detected.getOptions(), detectedFile))) {
            options.removeIf(option -> option.getKind() == OptionKind.NULL);
            nulls.forEach(word -> OptionWriter.add(options, OptionKind.NULL, word));
        }
    }

    private static List<String> nullsOf(List<ReadOption> column, List<ReadOption> file) {
        return CsvOptions.nullsIn(hasKind(column, OptionKind.NULL) ? column : file);
    }

    static boolean same(List<ReadOption> some, List<ReadOption> others) {
        return some.size() == others.size() && some.stream().allMatch(option -> has(others, option));
    }

    private static boolean has(List<ReadOption> options, ReadOption wanted) {
        return options.stream().anyMatch(option -> EcoreUtil.equals(option, wanted));
    }

    private static boolean hasKind(List<ReadOption> options, OptionKind kind) {
        return options.stream().anyMatch(option -> option.getKind() == kind);
    }
}
