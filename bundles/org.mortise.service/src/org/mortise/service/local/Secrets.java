package org.mortise.service.local;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.mortise.dsl.TextEdit;
import org.mortise.dsl.syntax.Lexeme;
import org.mortise.model.ServerUrl;

/** A draft is recorded whatever its errors, so a password that was typed into it must be kept out of the history. */
final class Secrets {
    private static final Set<String> BEFORE_URL = Set.of("jdbc", "cassandra", "spark", "via");
    private static final Pattern SUSPECT = Pattern.compile("(?i)password|jdbc|cassandra|spark|smtp");

    private Secrets() {}

    static String maskedIn(String text) {
        if (!SUSPECT.matcher(text).find()) {
            return text;
        }
        List<TextEdit> masks = new ArrayList<>();
        String before = "";
        for (Lexeme token : Lexeme.scan(text)) {
            boolean secret = before.equals("password");
            if (token.text().startsWith("'") && (secret || BEFORE_URL.contains(before))) {
                // A string that lacks its closing quote runs on into the lines below.
                String value = token.text().substring(1).split("'$|\\R", 2)[0];
                masks.add(new TextEdit(
                        token.offset() + 1, value.length(), secret ? ServerUrl.MASK : ServerUrl.masked(value)));
            }
            before = token.kind();
        }
        return TextEdit.apply(text, masks);
    }
}
