package org.mortise.dsl.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.mortise.dsl.Language;
import org.mortise.dsl.ParsedModel;
import org.mortise.dsl.edit.Elements;
import org.mortise.dsl.edit.SchemaEdits;
import org.mortise.model.schema.Join;
import org.mortise.model.schema.Schema;

/** An edit is tried on an excerpt of the project. Its verdict must be that of the whole. */
class TrialPropertyTest {
    private static final int TABLES = 8;

    /** Adds a random formula, alias, join, analysis or view at a time, and keeps those that leave no error. */
    @Property(tries = 20, seed = "1", shrinking = ShrinkingMode.OFF)
    void anExcerptGivesTheVerdictOfTheWhole(@ForAll Random random) {
        String text = Texts.HEADER
                + IntStream.range(0, TABLES)
                        .mapToObj("table t%1$d from f csv 't' { id int key, a int, b int, own%1$d int }\n"::formatted)
                        .collect(Collectors.joining());
        for (int step = 0; step < 30; step++) {
            ParsedModel model = Texts.valid(text);
            String addition = addition(random, step);
            SchemaEdits edits = new SchemaEdits(model);
            Schema schema = model.schemas().getFirst();
            String expected;
            if (addition.startsWith("t")) {
                int table = random.nextInt(TABLES);
                edits.addColumn(schema.getObjects().get(table), Elements.formula("f" + step, addition));
                expected = text.replace("own" + table + " int", "own" + table + " int, f" + step + " = " + addition);
            } else if (addition.isEmpty() && !schema.getJoins().isEmpty()) {
                Join join =
                        schema.getJoins().get(random.nextInt(schema.getJoins().size()));
                edits.delete(List.of(join));
                expected = text.replace(Language.writtenTextOf(join), "");
            } else {
                edits.add(schema, addition);
                expected = text + addition + "\n";
            }
            List<String> problems = Texts.schemaProblems(expected);
            assertThat(edits.tryOut().error().isEmpty())
                    .as("%s%n%s", expected, problems)
                    .isEqualTo(problems.isEmpty());
            text = problems.isEmpty() ? expected : text;
        }
    }

    private static String addition(Random random, int step) {
        int one = random.nextInt(TABLES);
        int other = random.nextInt(TABLES);
        return switch (random.nextInt(10)) {
            case 0, 1 -> "t" + one + ".a + 1";
            case 2 -> "alias x" + step + " = t" + one + " join t" + other + "(b) -> x" + step + "(id) as j" + step;
            case 3 -> "analysis x" + step + " = select t" + one + ".a, count(own" + other + ") as n";
            case 4 -> "view x" + step + " = select own" + one + ", t" + other + ".b";
            case 5 -> "";
            default ->
                "join t" + one + "(" + (random.nextBoolean() ? "a" : "b") + ") -> t" + other + "(id) as j" + step;
        };
    }
}
