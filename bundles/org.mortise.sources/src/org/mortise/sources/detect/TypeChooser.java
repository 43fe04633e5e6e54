package org.mortise.sources.detect;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.mortise.model.DataType;
import org.mortise.model.csv.CsvOptions;
import org.mortise.sources.detect.Trial.Example;
import org.mortise.sources.text.Characters;
import org.mortise.sources.text.NumberParser;
import org.mortise.sources.text.Spellings;

/** Chooses how to read each column of a table, and says why one that looks typed stays text. */
final class TypeChooser {
    private static final Pattern WITH_UNIT =
            Pattern.compile("-?\\p{Sc}\\h?-?[\\d.,]+|-?[\\d.,]+(\\h?[%\\p{Sc}]|\\h[\\p{L}°]{1,3}|kg|km|cm|mm|ms)");

    /** The day numbers that spreadsheets give to the years 1982 to 2036. */
    private static final Pattern SERIAL = Pattern.compile("[34]\\d{4}([.,]\\d+)?");

    private static final Pattern DATE_NAME =
            Pattern.compile(".*date.*|(.* )?(day|dt|at|on|time|since|until|\\w{4,}ed)");

    /** Text up to this length is a label that rows are grouped by, where a stray space makes another group. */
    private static final int LABEL_LENGTH = 20;

    private final TableDraft table;
    private final List<Note> notes;
    /** The decimal marks that some column of the file proves. */
    private final Set<Character> provenMarks;

    TypeChooser(TableDraft table, List<Note> notes) {
        this.table = table;
        this.notes = notes;
        provenMarks = table.columns().stream()
                .filter(column -> !column.name().isIdentifier())
                .map(column -> numberTrials(column.profile()))
                .filter(trials -> trials.size() == 1)
                .map(trials -> trials.getFirst().decimal())
                .collect(Collectors.toSet());
    }

    private static List<NumberTrial> numberTrials(ColumnProfile profile) {
        return List.of(profile.point(), profile.comma()).stream()
                .filter(NumberTrial::holds)
                .toList();
    }

    Reading choose(ColumnDraft column) {
        ColumnProfile profile = column.profile();
        if (column.isEmpty()) {
            return Reading.TEXT;
        }
        if (profile.hasNested()) {
            return new Reading.Plain(DataType.JSON);
        }
        if (profile.booleans().fitsAll()) {
            return new Reading.Plain(DataType.BOOLEAN);
        }
        List<NumberTrial> numbers = numberTrials(profile);
        if (!numbers.isEmpty()) {
            return isContact(column) ? Reading.TEXT : chooseNumber(column, numbers);
        }
        List<TimeTrial> times = profile.times().stream().filter(Trial::fitsAll).toList();
        if (!times.isEmpty()) {
            return chooseTime(column, times.getFirst().isAllNative() ? times.subList(0, 1) : times);
        }
        explainText(column);
        mentionSpaces(column);
        return Reading.TEXT;
    }

    private static boolean isContact(ColumnDraft column) {
        return column.name().stemEndsIn(Vocabulary.CONTACTS)
                && !column.name().marker().equals("id");
    }

    private Reading chooseNumber(ColumnDraft column, List<NumberTrial> trials) {
        boolean twoReadings = trials.size() > 1 && trials.stream().anyMatch(each -> each.has(NumberParser.FRACTION));
        if (isCode(column.name(), trials.getFirst().isWhole() && !twoReadings)) {
            return twoReadings ? Reading.TEXT : chooseIdentifier(trials.getFirst());
        }
        Optional<NumberTrial> chosen = provenMarks.size() == 1 && trials.size() > 1
                ? trials.stream()
                        .filter(each -> provenMarks.contains(each.decimal()))
                        .findFirst()
                : Optional.of(trials.getFirst()).filter(_ -> !twoReadings);
        if (chosen.isEmpty()) {
            return chooseAmbiguous(column, trials);
        }
        Optional<DataType> type = chosen.get().type();
        if (type.isEmpty()) {
            return staysText(column, "no number type holds all its digits");
        }
        if (twoReadings
                && (chosen.get().has(NumberParser.GROUPED) || chosen.get().decimal() == '.' && !hasCommas())) {
            unsure(
                    column,
                    ": '" + chosen.get().decimal() + "' is taken as the decimal mark, as in other columns of the file");
        }
        if (DATE_NAME.matcher(String.join(" ", column.name().words())).matches() && allMatch(column, SERIAL)) {
            unsure(
                    column,
                    " holds numbers that may be a spreadsheet's days since 1899-12-30; if so, save them as dates");
        }
        return reading(type.get(), chosen.get());
    }

    /** Data frames write whole numbers as 7.0 in a column that has nulls, as links to a manager do. */
    private static boolean isCode(Name name, boolean whole) {
        return name.isIdentifier()
                || name.stemEndsIn(Set.of("version", "release"))
                || whole && name.isReference() && name.stemEndsIn(Vocabulary.HIERARCHY);
    }

    /** As decimals, 1.1 and 1.10 would be one identifier. */
    private static Reading chooseIdentifier(NumberTrial trial) {
        return trial.isWhole() && !trial.has(NumberParser.EXPONENT)
                ? reading(trial.integerType(), trial)
                : Reading.TEXT;
    }

    /** Every mark is followed by three digits, as in 1.234. */
    private Reading chooseAmbiguous(ColumnDraft column, List<NumberTrial> trials) {
        String choices = trials.stream()
                .map(trial -> trial.type().orElse(DataType.TEXT) + " (decimal '" + trial.decimal() + "'"
                        + (trial.thousands().isEmpty() ? ")" : ", thousands '" + trial.thousands() + "')"))
                .collect(Collectors.joining(" or "));
        NumberTrial point = trials.getFirst();
        // Where commas separate fields, the comma is rarely the decimal mark.
        if (hasCommas() && !point.has(NumberParser.GROUPED) && point.type().isPresent()) {
            unsure(
                    column,
                    ": the point is read as a decimal mark, but three digits follow each,"
                            + " so it may mark thousands; the choices are "
                            + choices);
            return reading(point.type().get(), point);
        }
        return staysText(
                column, "three digits follow each mark, which may be for decimals or thousands; declare it " + choices);
    }

    private boolean hasCommas() {
        // Formats without a delimiter have the default one, and as rarely a decimal comma.
        return table.layout().dialect().delimiter().startsWith(",");
    }

    private static Reading reading(DataType type, NumberTrial trial) {
        return trial.has(NumberParser.FRACTION | NumberParser.GROUPED)
                ? new Reading.Marked(type, trial.decimal(), trial.thousands())
                : new Reading.Plain(type);
    }

    private Reading chooseTime(ColumnDraft column, List<TimeTrial> trials) {
        TimeTrial first = trials.getFirst();
        if (first.type().isEmpty()) {
            return first.mixesOffsets()
                    ? staysText(column, "only some of its times have an offset from UTC")
                    : Reading.TEXT;
        }
        DataType type = first.type().get();
        String option = CsvOptions.patternOption(type.kind()).orElseThrow().getLiteral();
        String choices = trials.stream()
                .map(trial -> type + " (" + option + " '" + Spellings.written(trial.pattern(), type.kind()) + "')")
                .collect(Collectors.joining(" or "));
        String example = Characters.shown(column.profile().examples().getFirst().value());
        if (trials.size() > 1) {
            return staysText(
                    column,
                    "its dates, such as " + example + ", fit both day-first and month-first; declare it " + choices);
        }
        if (first.lacksCentury()) {
            return staysText(
                    column,
                    "its dates, such as " + example + ", have no century; for 1969 to 2068, declare it " + choices);
        }
        boolean iso = type.equals(DataType.TIME) || first.pattern().text().startsWith(Spellings.ISO_DATE);
        return new Reading.Temporal(type, iso ? "" : Spellings.written(first.pattern(), type.kind()));
    }

    private void explainText(ColumnDraft column) {
        List<Example> examples = column.profile().examples();
        Optional<Trial> nearest = column.profile().nearest();
        if (nearest.isPresent() && !isContact(column)) {
            Trial trial = nearest.get();
            if (trial instanceof NumberTrial number && number.has(NumberParser.LEADING_ZERO)) {
                return;
            }
            String kind = switch (trial) {
                case NumberTrial _ -> "numbers";
                case TimeTrial time -> time.pattern().hasDate() ? "dates in one spelling" : "times";
                case Trial.Booleans _ -> "true or false";
            };
            Example misfit = trial.nearMiss().orElseThrow();
            staysText(
                    column,
                    Wording.count(trial.fits()) + " of its " + Wording.count(trial.fits() + trial.misfits())
                            + " values are " + kind + ", but line " + misfit.line() + " has "
                            + Characters.shown(misfit.value()));
        } else if (allMatch(column, WITH_UNIT)) {
            staysText(
                    column,
                    "its numbers are written with a unit, as in "
                            + Characters.shown(examples.getFirst().value()));
        }
    }

    private static boolean allMatch(ColumnDraft column, Pattern pattern) {
        return column.profile().examples().stream()
                .allMatch(example -> pattern.matcher(example.value().strip()).matches());
    }

    private void mentionSpaces(ColumnDraft column) {
        if (!table.layout().spaced()
                && (column.profile().longest() <= LABEL_LENGTH || column.name().isIdentifier())) {
            column.profile()
                    .padded()
                    .ifPresent(padded -> unsure(
                            column,
                            " keeps the spaces around its values, as in " + Characters.shown(padded.value())
                                    + " on line " + padded.line() + "; to drop them, add the option trim"));
        }
    }

    private Reading staysText(ColumnDraft column, String cause) {
        unsure(column, " stays text: " + cause);
        return Reading.TEXT;
    }

    private void unsure(ColumnDraft column, String sequel) {
        notes.add(Note.unsure(column.element(), column + sequel));
    }
}
