package org.mortise.service.local;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.mortise.dsl.TextEdit;
import org.mortise.dsl.syntax.Lexeme;
import org.mortise.model.ServerUrl;

/** A draft is recorded whatever its errors, so a password that was typed into it must be kept out of the history. */
final class Secrets {
    private static final Set<String> BEFORE_URL = Set.of("jdbc", "cassandra", "spark", "via");
    private static final Set<String> LOGIN = Set.of("user", "driver", "sender", "password", "env", "stored");
    private static final Pattern WORD = Pattern.compile("\\S*");
    private static final Pattern SUSPECT = Pattern.compile("(?i)password|jdbc|cassandra|spark|smtp");

    private Secrets() {}

    static String maskedIn(String text) {
        if (!SUSPECT.matcher(text).find()) {
            return text;
        }
        List<TextEdit> masks = new ArrayList<>();
        String before = "";
        boolean inLogin = false;
        int masked = 0;
        for (Lexeme token : Lexeme.scan(text)) {
            boolean secret = before.equals("password");
            if (token.offset() < masked || secret && inLogin && token.text().matches("[=:]")) {
                continue;
            }
            boolean url = BEFORE_URL.contains(before) && mayBeUrl(text, token);
            boolean hidden = url || secret && isPassword(token, inLogin);
            if (hidden) {
                TextEdit mask = mask(text, token, url ? ServerUrl::masked : _ -> ServerUrl.MASK);
                masks.add(mask);
                masked = mask.offset() + mask.length();
            }
            // Anywhere but in the clauses after a URL, password may be a name.
            inLogin = url || inLogin && (hidden || belongsToLogin(token));
            before = token.kind();
        }
        return TextEdit.apply(text, masks);
    }

    private static boolean mayBeUrl(String text, Lexeme token) {
        return isQuoted(token) || ServerUrl.isOne(wordAt(text, token.offset()));
    }

    private static boolean isPassword(Lexeme token, boolean inLogin) {
        return token.text().startsWith("'") || inLogin && isValue(token);
    }

    private static boolean belongsToLogin(Lexeme token) {
        return isQuoted(token) || LOGIN.contains(token.kind());
    }

    private static boolean isQuoted(Lexeme token) {
        return token.text().startsWith("'") || token.text().startsWith("\"");
    }

    private static boolean isValue(Lexeme token) {
        return !token.is("env") && !token.is("stored") && !token.is(Lexeme.END) && !token.startsLine();
    }

    /** A value in any quotes or none. One that lacks its closing quote runs on into the lines below. */
    private static TextEdit mask(String text, Lexeme token, UnaryOperator<String> masking) {
        boolean quoted = isQuoted(token);
        String value = quoted
                ? token.text().substring(1).split(token.text().charAt(0) + "$|\\R", 2)[0]
                : wordAt(text, token.offset());
        return new TextEdit(token.offset() + (quoted ? 1 : 0), value.length(), masking.apply(value));
    }

    private static String wordAt(String text, int offset) {
        Matcher word = WORD.matcher(text).region(offset, text.length());
        return word.lookingAt() ? word.group() : "";
    }
}
