package org.mortise.diagram.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mortise.diagram.tests.Diagrams.SHOP;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.mortise.diagram.geometry.Box;
import org.mortise.diagram.geometry.Point;
import org.mortise.diagram.graph.Part.CardId;
import org.mortise.diagram.graph.Part.RowId;
import org.mortise.diagram.layout.Place;
import org.mortise.diagram.route.Route;
import org.mortise.diagram.route.Router;
import org.mortise.diagram.route.Router.Port;
import org.mortise.diagram.scene.PlacedCard;
import org.mortise.diagram.scene.RoutedLink;
import org.mortise.diagram.scene.Scene;

class RoutesTest {
    private static final Box LEFT = Box.at(Point.ORIGIN, 100, 300);
    private static final Box RIGHT = Box.at(new Point(300, 0), 100, 300);

    static IntStream seeds() {
        return IntStream.range(0, 15);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void routesJoinTheirRowsAndAvoidAllCardsWhereverTheseAreMoved(int seed) {
        Random random = new Random(seed);
        Scene scene = Diagrams.scene(Diagrams.graph(Diagrams.randomSchema(random, 2 + seed * 5)));
        Diagrams.assertNoCardsOverlap(scene);
        assertTidy(scene);
        for (int move = 0; move < 40; move++) {
            Point shift = new Point(random.nextInt(-800, 800), random.nextInt(-800, 800)).onGrid();
            Map<CardId, Place> places = new HashMap<>();
            for (int i = random.nextInt(3); i >= 0; i--) {
                PlacedCard card = scene.cards().get(random.nextInt(scene.cards().size()));
                places.put(card.id(), Place.at(card.box().corner().plus(shift)).collapsed(random.nextInt(4) == 0));
            }
            Scene moved = scene.moved(places);
            if (moved.cards().stream()
                    .allMatch(card -> moved.cardsIn(card.box().grown(9)).size() == 1)) {
                scene = moved;
                assertTidy(scene);
            }
        }
    }

    @Test
    void cardsOnTopOfEachOtherStillHaveSquareRoutes() {
        Scene scene = Diagrams.scene(Diagrams.graph(SHOP));
        for (int step = 0; step <= 220; step += 10) {
            Map<CardId, Place> heap = new HashMap<>();
            for (PlacedCard card : scene.cards()) {
                heap.put(card.id(), new Place(heap.size() * step, heap.size() * step / 5, false));
            }
            Scene heaped = scene.moved(heap);
            heaped.links().forEach(link -> assertJoinsItsRows(heaped, link));
        }
    }

    @Test
    void levelRowsAreJoinedByOneStraightLine() {
        assertThat(new Router(List.of(LEFT, RIGHT))
                        .route(new Port(RIGHT, 50), new Port(LEFT, 50))
                        .points())
                .containsExactly(new Point(300, 50), new Point(100, 50));
    }

    @Test
    void parallelRoutesTakeLanesOfTheirOwnWithoutCrossing() {
        Router router = new Router(List.of(LEFT, RIGHT));
        List<Double> lanes = new ArrayList<>();
        for (int y = 20; y <= 80; y += 20) {
            lanes.add(router.route(new Port(LEFT, y), new Port(RIGHT, y + 200))
                    .points()
                    .get(1)
                    .x());
        }
        assertThat(lanes.reversed()).doesNotHaveDuplicates().isSorted();
    }

    @Test
    void routesToOneRowShareALane() {
        Router router = new Router(List.of(LEFT, RIGHT));
        Route first = router.route(new Port(LEFT, 20), new Port(RIGHT, 250));
        Route second = router.route(new Port(LEFT, 60), new Port(RIGHT, 250));
        assertThat(second.points().get(2)).isEqualTo(first.points().get(2));
    }

    @Test
    void aMoveLeavesDistantRoutesAloneAndAGroupKeepsItsOwn() {
        Scene scene = Diagrams.scene(Diagrams.graph(SHOP));
        Scene moved = scene.moved(Map.of(CardId.of("returns"), new Place(-900, 900, false)));
        assertThat(moved.links().subList(0, 3)).isEqualTo(scene.links().subList(0, 3));
        assertThat(moved.links().getFirst()).isSameAs(scene.links().getFirst());

        Point shift = new Point(70, -30);
        Map<CardId, Place> all = new HashMap<>();
        scene.cards()
                .forEach(card -> all.put(card.id(), Place.at(card.box().corner().plus(shift))));
        assertThat(scene.moved(all).links().stream().map(RoutedLink::route))
                .containsExactlyElementsOf(scene.links().stream()
                        .map(link -> link.route().shifted(shift))
                        .toList());
    }

    private static void assertTidy(Scene scene) {
        for (RoutedLink link : scene.links()) {
            assertJoinsItsRows(scene, link);
            assertThat(scene.cards().stream()
                            .filter(card -> link.route().crosses(card.box()))
                            .map(PlacedCard::id))
                    .as("cards under %s", link)
                    .isEmpty();
        }
    }

    private static void assertJoinsItsRows(Scene scene, RoutedLink link) {
        List<Point> points = link.route().points();
        assertAtSideOf(scene, link.id().from().getFirst(), points.getFirst());
        assertAtSideOf(scene, link.id().to().getFirst(), points.getLast());
        assertThat(link.route().anyStretch(stretch -> stretch.width() > 0 && stretch.height() > 0))
                .as("a slanted stretch in %s", link)
                .isFalse();
    }

    private static void assertAtSideOf(Scene scene, RowId row, Point end) {
        Box line = scene.boundsOf(row).orElseThrow();
        assertThat(end)
                .isIn(
                        new Point(line.left(), line.centre().y()),
                        new Point(line.right(), line.centre().y()));
    }
}
