package org.mortise.model.path;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.mortise.model.schema.Alias;
import org.mortise.model.schema.DataObject;
import org.mortise.model.schema.Join;

/** An alias has the joins in which its target is the child, except any that lead back to the alias. */
final class Inheritance {
    private final Map<DataObject, List<Join>> declared;

    private Inheritance(Map<DataObject, List<Join>> declared) {
        this.declared = declared;
    }

    /** The joins of each alias: its own, and then those that it inherits. */
    static Map<DataObject, List<Join>> joinsOfAliases(List<DataObject> objects, Map<DataObject, List<Join>> declared) {
        Inheritance inheritance = new Inheritance(declared);
        Map<DataObject, List<Join>> joins = new HashMap<>();
        for (DataObject object : objects) {
            if (object instanceof Alias) {
                joins.put(
                        object,
                        inheritance.offeredTo(object).stream()
                                .filter(join -> join.getChild() == object || !inheritance.leads(join, object))
                                .toList());
            }
        }
        return joins;
    }

    private List<Join> offeredTo(DataObject object) {
        List<Join> joins = new ArrayList<>();
        Set<DataObject> seen = new HashSet<>();
        DataObject here = object;
        while (here != null && seen.add(here)) {
            joins.addAll(declared.getOrDefault(here, List.of()));
            here = here instanceof Alias alias ? alias.getTarget() : null;
        }
        return joins;
    }

    private boolean leads(Join join, DataObject goal) {
        Set<DataObject> found = new HashSet<>(Set.of(join.getParent()));
        Deque<DataObject> open = new ArrayDeque<>(found);
        while (!open.isEmpty() && !found.contains(goal)) {
            offeredTo(open.pop()).stream()
                    .map(Join::getParent)
                    .filter(found::add)
                    .forEach(open::push);
        }
        return found.contains(goal);
    }
}
