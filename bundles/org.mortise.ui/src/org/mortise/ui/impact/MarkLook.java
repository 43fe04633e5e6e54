package org.mortise.ui.impact;

import java.util.ArrayList;
import java.util.List;
import org.mortise.service.impact.Mark;
import org.mortise.service.impact.Need;
import org.mortise.ui.look.Icons;
import org.mortise.ui.look.Palette;

/** How a mark is shown: orange while the old data answers, and red while the object is refused. */
public record MarkLook(Mark mark) {
    public Icons icon() {
        if (mark.load() == Need.NONE) {
            return Icons.INFO;
        }
        return mark.data() == Mark.Data.ANSWERS ? Icons.WARNING : Icons.REFUSED;
    }

    public Palette colour() {
        if (mark.load() == Need.NONE) {
            return Palette.MUTED;
        }
        return mark.data() == Mark.Data.ANSWERS ? Palette.WARNING : Palette.ERROR;
    }

    public String status() {
        return mark.load() == Need.NONE ? "New columns are null" : "Needs " + words(mark.load());
    }

    public static String words(Need load) {
        return switch (load) {
            case NONE -> "no load";
            case STAGING -> "a load from staging";
            case FULL -> "a full load";
        };
    }

    /** What is needed and why, and what queries get meanwhile. */
    public List<String> sentences() {
        List<String> sentences = new ArrayList<>();
        if (mark.load() != Need.NONE) {
            sentences.add(status() + ": " + mark.reason() + ".");
            sentences.add(
                    mark.data() == Mark.Data.ANSWERS
                            ? "Until then it answers from its old data, except where that has become wrong."
                            : "Until then queries on it are refused.");
        }
        if (!mark.nullColumns().isEmpty()) {
            sentences.add("Null until the next full load: " + String.join(", ", mark.nullColumns()) + ".");
        }
        return sentences;
    }
}
