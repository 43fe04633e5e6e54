package org.mortise.service.versions;

import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Names a state of a schema as users write it: {@code 3}, {@code d12}, {@code saved} or {@code draft}. */
public record RevisionId(Kind kind, int number) {
    /** The newest version. */
    public static final RevisionId SAVED = new RevisionId(Kind.SAVED, 0);

    /** The file as it is now. */
    public static final RevisionId DRAFT = new RevisionId(Kind.DRAFT, 0);

    private static final Pattern NUMBERED = Pattern.compile("([vd]?)(\\d{1,9})");

    public enum Kind {
        VERSION,
        DRAFT_REVISION,
        SAVED,
        DRAFT
    }

    /** Version 0 is the nothing that a schema's first version and drafts are made from. */
    public static RevisionId version(int number) {
        return new RevisionId(Kind.VERSION, number);
    }

    public static RevisionId draftRevision(int number) {
        return new RevisionId(Kind.DRAFT_REVISION, number);
    }

    public static Optional<RevisionId> parse(String word) {
        String folded = word.toLowerCase(Locale.ROOT);
        Matcher numbered = NUMBERED.matcher(folded);
        if (!numbered.matches()) {
            return Stream.of(SAVED, DRAFT)
                    .filter(id -> id.toString().equals(folded))
                    .findFirst();
        }
        int number = Integer.parseInt(numbered.group(2));
        return Optional.of(numbered.group(1).equals("d") ? draftRevision(number) : version(number));
    }

    /** For a sentence. */
    public String words() {
        return switch (kind) {
            case VERSION -> number == 0 ? "nothing" : "version " + number;
            case DRAFT_REVISION -> "draft revision " + this;
            case SAVED -> "the saved version";
            case DRAFT -> "the draft";
        };
    }

    @Override
    public String toString() {
        return switch (kind) {
            case VERSION -> String.valueOf(number);
            case DRAFT_REVISION -> "d" + number;
            case SAVED -> "saved";
            case DRAFT -> "draft";
        };
    }
}
