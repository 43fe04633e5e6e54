package org.mortise.spark;

import com.google.common.base.Throwables;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.mortise.sql.SqlException;

/** Finds the one sentence that matters among the plans and stack traces of Spark's errors. */
final class SparkErrors {
    private static final Pattern CONDITION =
            Pattern.compile("(?s)\\[([A-Z_]+)[A-Z_.\\d]*] (.*?)\\s*(SQLSTATE|\\n\\s*at |$)");
    private static final Pattern UNREACHABLE = Pattern.compile("UNAVAILABLE|RetriesExceeded|DEADLINE_EXCEEDED");
    private static final int LONGEST = 500;

    private SparkErrors() {}

    static SqlException of(Throwable failure, String url) {
        List<Throwable> causes = Throwables.getCausalChain(failure);
        String address = url.replaceFirst("/;.*", "");
        if (causes.stream()
                .anyMatch(cause ->
                        UNREACHABLE.matcher(firstLine(cause.toString())).find())) {
            return new SqlException("Spark does not answer at " + address
                    + "; check the address, and that its Spark Connect server runs");
        }
        if (String.valueOf(failure.getMessage()).contains("UNAUTHENTICATED")) {
            return new SqlException("Spark at " + address + " wants a token; put it in " + Cluster.TOKEN_VARIABLE);
        }
        for (Throwable cause : causes.reversed()) {
            Matcher condition = CONDITION.matcher(String.valueOf(cause.getMessage()));
            if (condition.find()) {
                return condition.group(1).equals("PATH_NOT_FOUND")
                        ? new SqlException(Exchange.NOT_SHARED + ". Spark says: " + sentence(condition.group(2)))
                        : new SqlException("Spark says: " + sentence(condition.group(2)));
            }
        }
        Throwable root = causes.getLast();
        return new SqlException(
                "Spark says: " + sentence(root.getMessage() == null ? root.toString() : root.getMessage()));
    }

    /** Settings cannot be changed from here, so advice about them goes. */
    private static String sentence(String message) {
        String text = firstLine(message)
                .replaceFirst("\\s*If necessary set \"spark\\..*", "")
                .replaceFirst("\\.$", "");
        return text.length() > LONGEST ? text.substring(0, LONGEST) + "..." : text;
    }

    private static String firstLine(String text) {
        return text.strip().lines().findFirst().orElse("");
    }
}
