package org.mortise.dsl.ide;

import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EClassifier;
import org.mortise.model.schema.Named;
import org.mortise.model.schema.SchemaPackage.Literals;

/** What a piece of text stands for, which decides its colour and its icon. */
public enum Role {
    SCHEMA,
    SOURCE,
    TABLE,
    COLUMN,
    JOIN,
    FUNCTION,
    KEYWORD,
    TYPE,
    STRING,
    NUMBER,
    COMMENT;

    public static Role of(Named element) {
        return ofNamed(element.eClass());
    }

    /** The role of a name that declares or refers to an element of the class. */
    public static Role ofNamed(EClassifier type) {
        EClass kind = (EClass) type;
        if (kind == Literals.SCHEMA) {
            return SCHEMA;
        }
        if (Literals.SOURCE.isSuperTypeOf(kind)) {
            return SOURCE;
        }
        if (Literals.DATA_OBJECT.isSuperTypeOf(kind) || Literals.PRESENTATION.isSuperTypeOf(kind)) {
            return TABLE;
        }
        return Literals.WAYPOINT.isSuperTypeOf(kind) ? JOIN : COLUMN;
    }
}
