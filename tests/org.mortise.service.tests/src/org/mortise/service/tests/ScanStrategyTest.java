package org.mortise.service.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.mortise.model.MortiseException;
import org.mortise.service.Service;

/** Short cuts that the engine takes only on large tables, each at the edge where it could lose or add a row. */
class ScanStrategyTest extends ServiceFixture {
    private static final int PARENTS = 10_000;
    private static final int CHILDREN = 100_000;
    private static final int ORPHANS = 50;
    private static final long HUGE = Long.MAX_VALUE - CHILDREN;

    private IntUnaryOperator parentOf;

    /** Parents from 0 up exist. */
    private void load(boolean inOrder) throws IOException {
        parentOf = child -> Math.floorDiv((inOrder ? child : (int) (child * 7919L % CHILDREN)) - ORPHANS, 10);
        Files.writeString(folder.resolve("shop.schema"), """
                schema shop
                source files folder '.'
                table parents from files csv 'parents.csv' { id int key, code text, region int }
                table regions from files csv 'regions.csv' { id int key, name text }
                table children from files csv 'children.csv' { id int key, parent int, huge long, wide decimal(38,0) }
                join children(parent) -> parents(id)
                join parents(region) -> regions(id)
                """);
        write("parents.csv", "id,code,region", PARENTS, id -> id + "," + (id % 2 == 0 ? id : "x") + "," + id % 3);
        write("regions.csv", "id,name", 2, id -> id + ",r" + id);
        write(
                "children.csv",
                "id,parent,huge,wide",
                CHILDREN,
                id -> id + "," + parentOf.applyAsInt(id) + "," + (HUGE + id) + "," + "9".repeat(35));
        service.load(CALL, Service.EVERYTHING);
    }

    private void write(String file, String header, int count, IntFunction<String> row) throws IOException {
        Files.writeString(
                folder.resolve(file),
                IntStream.range(0, count).mapToObj(row).collect(Collectors.joining("\n", header + "\n", "\n")));
    }

    private List<String> childrenWhoseParent(IntPredicate test) {
        return IntStream.range(0, CHILDREN)
                .filter(child -> test.test(parentOf.applyAsInt(child)))
                .mapToObj(String::valueOf)
                .toList();
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aNarrowFilterOnTheParentFindsExactlyItsChildrenInSourceOrder(boolean inOrder) throws IOException {
        load(inOrder);
        assertThat(rows("select children.id where parents.id in (0, 77, 9994, 9999)"))
                .isEqualTo(childrenWhoseParent(parent -> parent == 0 || parent == 77 || parent == 9994));
        assertThat(rows("select children.id where parents.id is null or parents.id = 3"))
                .isEqualTo(childrenWhoseParent(parent -> parent < 0 || parent == 3));
        assertThat(rows("select parents.id, count(children.id) where coalesce(parents.id, 0) < 2"))
                .containsExactly("0,10", "1,10", "null," + ORPHANS);
        assertThat(rows("select count(children.id) where parents.code = 'none'"))
                .containsExactly("0");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aFilterThatKeepsAFifthOfTheParentsKeepsOrphansOnlyIfTheyPass(boolean inOrder) throws IOException {
        load(inOrder);
        assertThat(rows("select children.id where parents.id % 37 < 10"))
                .isEqualTo(childrenWhoseParent(parent -> parent >= 0 && parent % 37 < 10));
        assertThat(rows("select children.id where coalesce(parents.id, 0) % 37 < 10"))
                .isEqualTo(childrenWhoseParent(parent -> parent < 0 || parent % 37 < 10));
        assertThat(rows("select parents.id % 37, count(children.id) where coalesce(parents.id, 0) % 37 < 10"))
                .hasSize(11)
                .startsWith("0,"
                        + childrenWhoseParent(parent -> parent >= 0 && parent % 37 == 0)
                                .size())
                .endsWith("null," + ORPHANS);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void theParentsWithNoChildrenAreFound(boolean inOrder) throws IOException {
        load(inOrder);
        assertThat(rows("select parents.id where not exists children"))
                .containsExactly("9995", "9996", "9997", "9998", "9999");
        assertThat(rows("select count(parents.id) where exists children")).containsExactly("9995");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aFewChildrenAreGroupedByWhatLiesAboveThemAlsoWhereThatIsMissing(boolean inOrder) throws IOException {
        load(inOrder);
        String few = ", count(children.id) where children.parent < 30";
        assertThat(rows("select parents.region" + few)).containsExactly("0,100", "1,100", "2,100", "null," + ORPHANS);
        assertThat(rows("select regions.name" + few)).containsExactly("r0,100", "r1,100", "null," + (100 + ORPHANS));
        assertThat(rows("select regions.id, coalesce(parents.region, 0) > 0" + few))
                .containsExactly("0,false,100", "1,true,100", "null,false," + ORPHANS, "null,true,100");
    }

    @Test
    void manyGroupsArriveOnceEachAndInTheirOrder() throws IOException {
        load(false);
        List<String> expected = IntStream.iterate(CHILDREN - 1, id -> id >= 0, id -> id - 1)
                .mapToObj(id -> id + ",c" + id + "," + (parentOf.applyAsInt(id) < 0 ? null : parentOf.applyAsInt(id))
                        + "," + (HUGE + id))
                .toList();
        assertThat(rows("select children.id, 'c' || children.id::text, parents.id, sum(huge) order by 1 desc"))
                .isEqualTo(expected);
        assertThatThrownBy(() -> rows("select children.id, 1 // (children.id - 50000) order by 1 desc"))
                .hasMessageContaining("division by zero");
        assertThat(rows("select count(children.id)")).containsExactly("" + CHILDREN);
    }

    @Test
    void theChildrenOfEachParentAreRebuiltWhenTheirFileIsLost() throws IOException {
        load(false);
        try (Stream<Path> files = Files.list(folder.resolve(".mortise/engine"))) {
            Files.delete(files.filter(file -> file.toString().endsWith("-children.arrow"))
                    .findAny()
                    .orElseThrow());
        }
        service.close();
        service = Service.local(folder);
        assertThat(rows("select children.id where parents.id = 5"))
                .isEqualTo(childrenWhoseParent(parent -> parent == 5));
    }

    @Test
    void aValueThatTheQueryFiltersOutCausesNoError() throws IOException {
        load(true);
        assertThat(rows("select cast(parents.code as int) // 5000, count(children.id)"
                        + " where children.parent % 2 = 0"))
                .containsExactly("0,25000", "1,24980", "null,20");
        assertThatThrownBy(() -> rows("select cast(parents.code as int), count(children.id)"))
                .isInstanceOf(MortiseException.class)
                .hasMessageContaining("'x'");
    }

    @Test
    void sumsStayExactBeyondALongAndFailBeyond38Digits() throws IOException {
        load(true);
        BigInteger sum = IntStream.range(0, CHILDREN)
                .mapToObj(id -> BigInteger.valueOf(HUGE + id))
                .reduce(BigInteger.ZERO, BigInteger::add);
        assertThat(rows("select sum(huge), sum(-huge)")).containsExactly(sum + "," + sum.negate());
        assertThat(rows("select sum(children.id * 10000000000)")).containsExactly("49999500000000000000");
        assertThat(rows("select sum(wide) where children.id < 1000")).containsExactly("9".repeat(35) + "000");
        assertThatThrownBy(() -> rows("select sum(wide) where children.id < 1001"))
                .hasMessageContaining("overflow");
        assertThatThrownBy(() -> rows("select sum(wide)")).hasMessageContaining("overflow");
    }
}
