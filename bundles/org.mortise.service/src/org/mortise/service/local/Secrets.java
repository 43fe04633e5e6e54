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
    private static final Set<String> BEFORE_URL = Set.of("jdbc", "cassandra", "spark");
    private static final Pattern SUSPECT = Pattern.compile("(?i)password|jdbc|cassandra|spark");

    private Secrets() {}

    static String maskedIn(String text) {
        if (!SUSPECT.matcher(text).find()) {
            return text;
        }
        List<TextEdit> masks = new ArrayList<>();
        String before = "";
        for (Lexeme token : Lexeme.scan(text)) {
            if (token.is("STRING") && before.equals("password")) {
                masks.add(new TextEdit(token.offset() + 1, token.text().length() - 2, ServerUrl.MASK));
            } else if (BEFORE_URL.contains(before)) {
                String url = token.text().replaceFirst("'$", "");
                masks.add(new TextEdit(token.offset(), url.length(), ServerUrl.masked(url)));
            }
            before = token.kind();
        }
        return TextEdit.apply(text, masks);
    }
}
