package org.mortise.dsl.ide.explain;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Properties;
import org.eclipse.xtext.GrammarUtil;
import org.eclipse.xtext.Keyword;

/**
 * A keyword with what always follows it, and what it means at its place in the grammar.
 *
 * @param caret where in the text the user goes on typing
 * @param meaning empty for keywords that SQL has made plain
 */
public record Phrase(String text, int caret, String meaning) {
    private static final Properties PHRASES = read();

    public static Phrase of(Keyword keyword) {
        String rule = GrammarUtil.containingRule(keyword).getName().replace("SqlTypeName", "TypeKind");
        String anywhere = PHRASES.getProperty("*." + keyword.getValue(), keyword.getValue() + " | ");
        String[] parts =
                PHRASES.getProperty(rule + "." + keyword.getValue(), anywhere).split(" \\| ", 2);
        String text = parts[0].replace("^", "");
        return new Phrase(text, text.equals(parts[0]) ? text.length() : parts[0].indexOf('^'), parts[1]);
    }

    /** The text without the empty quotes or brackets that await the user's. */
    public String label() {
        return text.replaceFirst(" ?(''|\\(\\)|\\$\\$ +\\$\\$)$", "");
    }

    private static Properties read() {
        try (InputStream file = Phrase.class.getResourceAsStream("keywords.properties")) {
            Properties phrases = new Properties();
            phrases.load(file);
            return phrases;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
