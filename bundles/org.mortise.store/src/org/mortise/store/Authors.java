package org.mortise.store;

import org.mortise.model.schema.Author;
import org.mortise.model.schema.SchemaFactory;

/** A store knows an author by name. */
public final class Authors {
    private Authors() {}

    public static Author named(String name) {
        Author author = SchemaFactory.eINSTANCE.createAuthor();
        author.setName(name);
        return author;
    }
}
