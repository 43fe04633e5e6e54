package org.mortise.model;

import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The URL of a database, with what it says of the login taken out.
 *
 * @param address holds no secret, and may be shown and stored
 * @param otherSecrets the names of further parameters that held one, such as that of a key store
 */
public record ServerUrl(String address, Optional<String> user, Optional<String> password, List<String> otherSecrets) {
    public static final String CASSANDRA = "cassandra://";
    public static final String SQLITE = "jdbc:sqlite:";

    public static final String MASK = "***";

    private static final Pattern START = Pattern.compile("(?i)jdbc:|(cassandra|postgres(ql)?|mysql|mariadb)://");

    /** As in //user:password@host, but not //host:5432/a@b, and in Oracle's thin:user/password@host. */
    private static final Pattern BEFORE_HOST = Pattern.compile(
            "(?<=//)([^:/@?;]*)(?::(?!\\d+[/?;,])(.*?))?@(?![^?;]*@)|(?<=:thin:|:oci:)([^/@]+)/(.*)(?=@)");

    private static final Pattern PARAMETER =
            Pattern.compile("([?&;:(,])\\s*([\\w.-]+)\\s*=(?=(\\{(?:[^}]|}})*+}|[^&;]*))");

    private static final Pattern PASSWORD = Pattern.compile("(?i)password|passwd|pwd|pass");
    private static final Pattern SECRET = Pattern.compile("(?i).*(password|passwd|pwd|secret|token)\\d?|pass");

    /** Whether the text names a database rather than a file or folder. */
    public static boolean isOne(String text) {
        return START.matcher(text.strip()).lookingAt();
    }

    /** Also takes the URLs of psql and mysql, which lack the leading {@code jdbc:}. */
    public static ServerUrl parse(String url) {
        String rest = url.strip()
                .replaceFirst("^postgres://", "postgresql://")
                .replaceFirst("^(?=(postgresql|mysql|mariadb)://)", "jdbc:");
        Optional<String> user = Optional.empty();
        Optional<String> password = Optional.empty();
        Matcher login = BEFORE_HOST.matcher(rest);
        if (!rest.startsWith(SQLITE) && login.find()) {
            int first = login.group(1) == null ? 3 : 1;
            user = Optional.of(decode(login.group(first)));
            password = Optional.ofNullable(login.group(first + 1)).map(ServerUrl::decode);
            rest = login.replaceFirst("");
        }
        return new ServerUrl(rest, user, password, List.of()).withoutParameters();
    }

    private ServerUrl withoutParameters() {
        for (Matcher found = PARAMETER.matcher(address); found.find(); ) {
            String name = found.group(2);
            String value = valueOf(address, found);
            if (isSecret(name, value)
                    || name.equalsIgnoreCase("user") && !found.group(1).matches("[:(,]")) {
                String shorter = without(found, found.end() + value.length());
                return with(shorter, name, plain(value)).withoutParameters();
            }
        }
        return this;
    }

    /** The text with stars in place of each secret. */
    public static String masked(String url) {
        StringBuilder text = new StringBuilder(url);
        Matcher login = BEFORE_HOST.matcher(url);
        if (!url.startsWith(SQLITE) && login.find() && (login.group(2) != null || login.group(4) != null)) {
            int group = login.group(2) == null ? 4 : 2;
            text.replace(login.start(group), login.end(group), MASK);
        }
        Matcher found = PARAMETER.matcher(text);
        for (int from = 0; found.find(from); from = found.end()) {
            String value = valueOf(text.toString(), found);
            if (isSecret(found.group(2), value)) {
                text.replace(found.end(), found.end() + value.length(), MASK);
            }
        }
        return text.toString();
    }

    private static boolean isSecret(String name, String value) {
        return PASSWORD.matcher(name).matches() || SECRET.matcher(name).matches() && !value.matches("(?i)true|false");
    }

    /** After a question mark, only an ampersand ends a value. */
    private static String valueOf(String url, Matcher parameter) {
        return parameter.group(1).matches("[?&]")
                ? url.substring(parameter.end()).split("&", 2)[0]
                : parameter.group(3);
    }

    private String without(Matcher parameter, int end) {
        return end == address.length()
                ? address.substring(0, parameter.start())
                : address.substring(0, parameter.start() + 1) + address.substring(end + 1);
    }

    private ServerUrl with(String shorter, String name, String value) {
        if (name.equalsIgnoreCase("user")) {
            return new ServerUrl(shorter, Optional.of(value), password, otherSecrets);
        }
        if (PASSWORD.matcher(name).matches()) {
            return new ServerUrl(shorter, user, Optional.of(value).filter(text -> !text.isEmpty()), otherSecrets);
        }
        return new ServerUrl(
                shorter,
                user,
                password,
                Stream.concat(otherSecrets.stream(), Stream.of(name)).toList());
    }

    /** Of the included drivers, only PostgreSQL's reads escapes in parameters, and only SQL Server's braces. */
    private String plain(String value) {
        if (address.startsWith("jdbc:postgresql:")) {
            return decode(value.replace('+', ' '));
        }
        return address.startsWith("jdbc:sqlserver:") && value.matches("\\{.*}")
                ? value.substring(1, value.length() - 1).replace("}}", "}")
                : value;
    }

    private static String decode(String text) {
        return URLDecoder.decode(
                text.replace("+", "%2B").replaceAll("%(?!\\p{XDigit}{2})", "%25"), StandardCharsets.UTF_8);
    }

    public boolean hasSecret() {
        return password.isPresent() || !otherSecrets.isEmpty();
    }

    public boolean isCassandra() {
        return address.startsWith(CASSANDRA);
    }

    /** The path of an SQLite database. */
    public Optional<String> file() {
        return Optional.of(address)
                .filter(url -> url.startsWith(SQLITE))
                .map(url -> url.substring(SQLITE.length()).replaceFirst("^file:(//(?=/))?", ""))
                .map(path -> path.split("\\?", 2)[0]);
    }

    /** The name of the database, or of its product if the URL has none. */
    public String databaseName() {
        Matcher named = Pattern.compile("(?i);database(?:Name)?=([^;]+)").matcher(address);
        String path = address.replaceFirst("[?;].*", "").replaceFirst(":@?//[^/]*/?$", "");
        return named.find() ? named.group(1) : path.replaceFirst(".*[/\\\\:@]", "");
    }

    /** Keeps the password out of logs. */
    @Override
    public String toString() {
        return address;
    }
}
