package org.mortise.service.local;

import java.util.Locale;
import org.mortise.model.Schemas;
import org.mortise.model.schema.DataObject;

final class Names {
    private Names() {}

    static boolean same(String one, String other) {
        return folded(one).equals(folded(other));
    }

    static String folded(String name) {
        return name.toLowerCase(Locale.ROOT);
    }

    static String qualified(DataObject object) {
        return Schemas.schemaOf(object).getName() + "." + object.getName();
    }
}
