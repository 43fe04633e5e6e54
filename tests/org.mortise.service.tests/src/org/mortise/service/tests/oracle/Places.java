package org.mortise.service.tests.oracle;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Picks the tables of a random query, mostly such that it has an answer. */
record Places(Routes routes, Dice dice) {
    /** The end of a walk up the joins, with the waypoints that it needs and sometimes more or fewer. */
    Place above(Table start) {
        List<Join> walk = new ArrayList<>();
        Table end = start;
        while (walk.size() < 5 && !routes.world().joinsFrom(end).isEmpty() && dice.percent(62)) {
            walk.add(dice.among(routes.world().joinsFrom(end)));
            end = walk.getLast().parent();
        }
        boolean needsVia =
                routes.paths(start, Place.of(end)).size() > 1 || walk.stream().anyMatch(Join::isSelfJoin);
        return new Place(end, dice.percent(needsVia ? 92 : 8) ? waypoints(walk) : List.of());
    }

    /** A place above another, by a way that continues the way there. */
    Place beyond(Place start) {
        Place end = above(start.table());
        return new Place(
                end.table(),
                Stream.concat(start.via().stream(), end.via().stream()).toList());
    }

    private List<Waypoint> waypoints(List<Join> walk) {
        List<Waypoint> waypoints = new ArrayList<>();
        for (int i = 0; i < walk.size(); i++) {
            Join join = walk.get(i);
            // The name of a table with a self-join would stand for that join.
            boolean plainTable = routes.world().joinsFrom(join.child()).stream().noneMatch(Join::isSelfJoin);
            if (join.name().isPresent()) {
                waypoints.add(new Waypoint.Along(join.id()));
            } else if (i > 0 && plainTable) {
                waypoints.add(new Waypoint.Through(join.child()));
            }
        }
        return waypoints;
    }

    /** The table itself or one below it. */
    Table below(Table table) {
        return dice.among(routes.world().tables().stream()
                .filter(other -> routes.reaches(other, Place.of(table)))
                .toList());
    }

    Table any() {
        return dice.among(routes.world().tables());
    }
}
