package org.mortise.ui.forms.tables;

import java.util.List;
import org.mortise.dsl.edit.Clause;
import org.mortise.model.schema.DataObject;
import org.mortise.model.schema.Described;
import org.mortise.model.schema.Tagged;
import org.mortise.ui.forms.parts.Form;
import org.mortise.ui.forms.parts.Words;

/** The fields that tables and columns share. */
final class CommonFields {
    private CommonFields() {}

    static <T extends Described & Tagged> List<Form<T>.Field> describeAndTag(Form<T> form, String hint) {
        var description = form.text(
                "Description",
                hint,
                Described::getDescription,
                form.edit("Edit Description", (edits, element, text) -> edits.setDescription(element, text.strip())));
        var tags = form.text(
                "Tags",
                "Separated by commas",
                element -> Words.join(element.getTags()),
                form.edit("Edit Tags", (edits, element, text) -> edits.setTags(element, Words.split(text))));
        return List.of(description, tags);
    }

    static <T extends DataObject> void addQueryable(Form<T> form) {
        form.check(
                "Queryable: offer it in Explore",
                object -> !object.isNotQueryable(),
                form.edit("Change Queryable", (edits, object, on) -> edits.setFlag(object, Clause.NOT_QUERYABLE, !on)));
    }
}
