package org.mortise.service.tests.impact;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mortise.service.tests.impact.Workshop.CALL;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.mortise.dsl.Language;
import org.mortise.dsl.SchemaText;
import org.mortise.model.MortiseException;
import org.mortise.model.NeedsLoadException;
import org.mortise.model.Schemas;
import org.mortise.model.compare.Parts;
import org.mortise.model.schema.DataObject;
import org.mortise.model.schema.Schema;
import org.mortise.model.schema.Table;
import org.mortise.service.Service;
import org.mortise.service.impact.Need;
import org.mortise.service.impact.Plan;

/**
 * After random edits, apply gives the answers of a fresh full load; and after a mere save, whatever answers at all
 * does. The system property {@code mortise.seeds} asks for more.
 */
class ApplyPropertyTest {
    private static final int ROUNDS = 6;
    private static final String GOALS = "id,goal\n1,10\n2,20\n3,\n";
    private static final List<SchemaText> START =
            List.of(new SchemaText("one.schema", """
            schema one
            source files folder '../data'
            table t1 from files csv 'a.csv' { id int key, ref int, x int, f = x + t2.y }
            table t2 from files csv 'b.csv' load filter y <> 3 { id int key, ref int, y int }
            table goals managed { id int key, goal int }
            join t1(ref) -> t2(id)
            join t2(ref) -> goals(id)
            """), new SchemaText("two.schema", """
            schema two
            alias others = one.t2
            analysis sums = select one.goals.goal, sum(one.t1.f) as total
            """));

    @TempDir
    private Path root;

    static IntStream seeds() {
        return IntStream.range(0, Integer.getInteger("mortise.seeds", 8));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void applyEqualsAFreshLoad(int seed) {
        Random random = new Random(seed * 0x9E3779B97F4A7C15L);
        try (Workshop edited = new Workshop(root.resolve("edited"))) {
            RandomEdits.FILES.forEach(file -> edited.write("../data/" + file, csv(random)));
            assertThat(loadAfresh(edited, START)).isTrue();
            for (int round = 0, attempt = 0; round < ROUNDS; attempt++) {
                List<SchemaText> before = edited.texts();
                editAtRandom(edited, random);
                try (Workshop fresh = new Workshop(root.resolve("fresh" + attempt))) {
                    if (loadAfresh(fresh, edited.texts())) {
                        check(edited, fresh, ++round == ROUNDS || random.nextBoolean());
                    } else {
                        before.forEach(text -> edited.write(text.fileName(), text.text()));
                    }
                }
            }
        }
    }

    private static String csv(Random random) {
        return IntStream.rangeClosed(1, 8)
                .mapToObj(id -> id + "," + (1 + random.nextInt(9)) + "," + random.nextInt(6) + "," + random.nextInt(6)
                        + "," + (random.nextInt(4) == 0 ? "" : random.nextInt(6)) + "\n")
                .collect(Collectors.joining("", String.join(",", RandomEdits.FIELDS) + "\n", ""));
    }

    private static void editAtRandom(Workshop project, Random random) {
        for (int left = 1 + random.nextInt(4); left > 0; ) {
            try {
                project.edit(model -> new RandomEdits(random, model).next());
                left--;
            } catch (MortiseException _) {
                // The editors refuse this one, so another is drawn.
            }
        }
    }

    /** Says whether the data suits the schemas, which it may not where a key or a join is new. */
    private static boolean loadAfresh(Workshop project, List<SchemaText> texts) {
        texts.forEach(text -> project.write(text.fileName(), text.text()));
        if (Language.parse(texts).hasErrors()
                || !project.service().load(CALL, Service.EVERYTHING).errors().isEmpty()) {
            return false;
        }
        Table goals = Schemas.tablesOf(Language.parse(texts).schemas())
                .filter(Table::isManaged)
                .findFirst()
                .orElseThrow();
        return project.fill(Parts.nameOf(goals), GOALS, false).errors().isEmpty();
    }

    private static void check(Workshop edited, Workshop fresh, boolean apply) {
        String texts = edited.texts().stream().map(SchemaText::text).collect(Collectors.joining());
        Plan plan = edited.plan();
        assertThat(plan.losses()).as(texts).isEmpty();
        edited.service().save(CALL, Optional.empty());
        compare(edited, fresh, texts, true);
        if (apply) {
            Set<String> planned = Stream.concat(plan.objects().stream(), plan.waiting().stream())
                    .filter(step -> step.load() != Need.NONE)
                    .map(step -> step.object().substring(step.object().indexOf('.') + 1))
                    .collect(Collectors.toSet());
            assertThat(new HashSet<>(edited.apply())).as(texts).isEqualTo(planned);
            assertThat(edited.marks()).as(texts).allMatch(mark -> mark.load() == Need.NONE);
            compare(edited, fresh, texts, false);
        }
    }

    private static void compare(Workshop edited, Workshop fresh, String texts, boolean mayRefuse) {
        Set<String> nullForNow = edited.marks().stream()
                .flatMap(mark -> mark.nullColumns().stream()
                        .map(column ->
                                mark.object().schema() + "." + mark.object().table() + "." + column))
                .collect(Collectors.toSet());
        for (String query : queries(Language.parse(edited.texts()).schemas(), nullForNow)) {
            Optional<List<String>> expected = answer(fresh, query);
            try {
                assertThat(answer(edited, query)).as("%s%n%s", query, texts).isEqualTo(expected);
            } catch (NeedsLoadException refusal) {
                assertThat(mayRefuse)
                        .as("%s%n%s%n%s", refusal.getMessage(), query, texts)
                        .isTrue();
            }
        }
    }

    /** Nothing for a query that has several paths. */
    private static Optional<List<String>> answer(Workshop project, String query) {
        try {
            return Optional.of(project.rows(query));
        } catch (NeedsLoadException refusal) {
            throw refusal;
        } catch (MortiseException _) {
            return Optional.empty();
        }
    }

    /** All columns of each object, its first alone, and all of both ends of each join. */
    private static List<String> queries(List<Schema> model, Set<String> leftOut) {
        List<String> queries = new ArrayList<>();
        for (Schema schema : model) {
            for (DataObject object : schema.getObjects()) {
                queries.add(select(object, columnsOf(object, leftOut)));
                queries.add(select(object, columnsOf(object, leftOut).limit(1)));
            }
            schema.getJoins()
                    .forEach(join -> queries.add(select(
                            join.getChild(),
                            Stream.concat(columnsOf(join.getChild(), leftOut), columnsOf(join.getParent(), leftOut)))));
        }
        return queries;
    }

    private static Stream<String> columnsOf(DataObject object, Set<String> leftOut) {
        return Schemas.columnsOf(object).stream()
                .map(column -> Parts.nameOf(object) + "." + column.getName())
                .filter(name -> !leftOut.contains(name));
    }

    private static String select(DataObject base, Stream<String> columns) {
        return Stream.concat(Stream.of("select 1"), columns).collect(Collectors.joining(", ")) + " from "
                + Parts.nameOf(base);
    }
}
