package org.mortise.diagram.scene;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.mortise.diagram.geometry.Box;
import org.mortise.diagram.geometry.Point;
import org.mortise.diagram.graph.Link;
import org.mortise.diagram.graph.Part.CardId;
import org.mortise.diagram.graph.Part.LinkId;
import org.mortise.diagram.graph.Part.RowId;
import org.mortise.diagram.route.Obstacles;
import org.mortise.diagram.route.Route;
import org.mortise.diagram.route.Router;
import org.mortise.diagram.route.Router.Port;

/** Routes the links of a changed scene, and keeps each old route that is still good. */
final class Rerouting {
    /** A route this close to where a card stood may have been going around it. */
    private static final double WAKE = 40;

    private static final double CLEARANCE = 8;

    private final Scene before;
    private final Map<CardId, PlacedCard> cards;
    private final Map<LinkId, RoutedLink> oldLinks = new HashMap<>();
    private final Set<CardId> touched = new HashSet<>();
    private final Map<Point, Obstacles> disturbances = new HashMap<>();

    private Rerouting(Scene before, Map<CardId, PlacedCard> cards) {
        this.before = before;
        this.cards = cards;
        cards.forEach((id, card) -> {
            if (before.card(id).orElse(null) != card) {
                touched.add(id);
            }
        });
    }

    static List<RoutedLink> of(Scene before, Map<CardId, PlacedCard> cards, List<Link> links) {
        return new Rerouting(before, cards).route(links);
    }

    private List<RoutedLink> route(List<Link> links) {
        Router router = new Router(cards.values().stream().map(PlacedCard::box).toList());
        List<RoutedLink> routed = new ArrayList<>();
        for (Link link : links) {
            RoutedLink kept = kept(link, oldOf(link, routed.size()));
            if (kept != null) {
                router.keep(kept.route());
            }
            routed.add(kept);
        }
        for (int i = 0; i < links.size(); i++) {
            if (routed.get(i) == null) {
                LinkId id = links.get(i).id();
                List<Double> from = heightsOf(id.from());
                List<Double> to = heightsOf(id.to());
                Route route = router.route(
                        new Port(cards.get(id.fromCard()).box(), from.getFirst()),
                        new Port(cards.get(id.toCard()).box(), to.getFirst()));
                routed.set(i, new RoutedLink(links.get(i), route, from, to));
            }
        }
        return List.copyOf(routed);
    }

    /** Null for a new link. During a drag each link keeps its position, which spares hashing thousands of ids. */
    private RoutedLink oldOf(Link link, int position) {
        if (position < before.links().size() && before.links().get(position).link() == link) {
            return before.links().get(position);
        }
        if (oldLinks.isEmpty()) {
            before.links().forEach(old -> oldLinks.put(old.id(), old));
        }
        return oldLinks.get(link.id());
    }

    /** The link on its old route, shifted if both its cards moved together; null if it needs a new one. */
    private RoutedLink kept(Link link, RoutedLink old) {
        if (old == null) {
            return null;
        }
        if (old.link() == link
                && !touched.contains(link.id().fromCard())
                && !touched.contains(link.id().toCard())) {
            return isDisturbed(old.route(), Point.ORIGIN) ? null : old;
        }
        Point shift = shiftOf(link.id().fromCard());
        if (shift == null || !shift.equals(shiftOf(link.id().toCard()))) {
            return null;
        }
        Route route = shift.equals(Point.ORIGIN) ? old.route() : old.route().shifted(shift);
        List<Double> from = heightsOf(link.id().from());
        List<Double> to = heightsOf(link.id().to());
        // One group may be dragged; cards that went different ways were laid out anew, and so are their links.
        boolean good = from.getFirst() == route.points().getFirst().y()
                && to.getFirst() == route.points().getLast().y()
                && (disturbances.containsKey(shift) || disturbances.size() < 2 || shift.equals(Point.ORIGIN))
                && !isDisturbed(route, shift);
        return good ? new RoutedLink(link, route, from, to) : null;
    }

    private boolean isDisturbed(Route route, Point shift) {
        return route.anyStretch(disturbances.computeIfAbsent(shift, this::disturbancesFor)::block);
    }

    /** How far a card has moved; null if it is new or has another size. */
    private Point shiftOf(CardId card) {
        if (!touched.contains(card)) {
            return Point.ORIGIN;
        }
        Box old = before.card(card).map(PlacedCard::box).orElse(null);
        Box now = cards.get(card).box();
        return old != null && old.width() == now.width() && old.height() == now.height()
                ? now.corner().minus(old.corner())
                : null;
    }

    /** Where cards have come or gone, as seen by a route that has itself moved by a shift. */
    private Obstacles disturbancesFor(Point shift) {
        List<Box> boxes = new ArrayList<>();
        cards.forEach((id, card) -> {
            if (!shift.equals(shiftOf(id))) {
                boxes.add(card.box().grown(CLEARANCE));
            }
        });
        for (PlacedCard old : before.cards()) {
            if (!cards.containsKey(old.id()) || !shift.equals(shiftOf(old.id()))) {
                boxes.add(old.box().grown(WAKE).shifted(shift));
            }
        }
        return new Obstacles(boxes);
    }

    private List<Double> heightsOf(List<RowId> rows) {
        PlacedCard card = cards.get(rows.getFirst().card());
        List<Double> heights = new ArrayList<>(rows.size());
        rows.forEach(row -> heights.add(card.box().top() + card.shape().middleOf(row)));
        return heights;
    }
}
