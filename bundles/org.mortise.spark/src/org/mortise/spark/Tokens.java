package org.mortise.spark;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The tokens of a statement, which may be looked at past both ends. */
record Tokens(List<Token> all) {
    private static final Token END = new Token(Token.Kind.END, "", -1, -1);

    Token at(int place) {
        return place >= 0 && place < all.size() ? all.get(place) : END;
    }

    int size() {
        return all.size();
    }

    boolean isCall(int place) {
        return at(place).isName() && at(place + 1).is("(");
    }

    /** The names of all that may be functions, folded. */
    Set<String> calls() {
        return IntStream.range(0, size())
                .filter(this::isCall)
                .mapToObj(place -> at(place).folded())
                .collect(Collectors.toSet());
    }
}
