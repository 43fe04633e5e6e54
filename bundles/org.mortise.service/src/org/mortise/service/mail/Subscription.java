package org.mortise.service.mail;

import jakarta.mail.internet.AddressException;
import jakarta.mail.internet.InternetAddress;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.mortise.model.MortiseException;
import org.mortise.model.schema.LoadNotification;
import org.mortise.model.schema.Schema;

/**
 * Who is told of which loads, and through which mail server.
 *
 * @param overrun how long a job may run before they are told
 */
public record Subscription(
        LoadNotification declared,
        List<Schema> schemas,
        List<InternetAddress> recipients,
        InternetAddress sender,
        Server server,
        Optional<Duration> overrun) {
    private static final Pattern URL = Pattern.compile("(?i)smtp(s?)://([\\w.-]+|\\[[0-9a-f:]+])(?::([0-9]{1,5}))?/?");
    private static final int SUBMISSION_PORT = 587;
    private static final int TLS_PORT = 465;

    /** @param startsEncrypted false if it must turn to TLS after the greeting */
    public record Server(String host, int port, boolean startsEncrypted) {}

    /** @throws MortiseException if the declaration has a fault */
    public static Subscription of(LoadNotification declared) {
        if (declared.getPassword() != null && declared.getUser() == null) {
            throw new MortiseException("a password needs a user");
        }
        return new Subscription(
                declared,
                declared.getSchemas().isEmpty() ? List.of((Schema) declared.eContainer()) : declared.getSchemas(),
                declared.getRecipients().stream().map(Subscription::addressOf).toList(),
                addressOf(declared.getSender()),
                serverOf(declared.getUrl()),
                Optional.ofNullable(declared.getOverrunUnit())
                        .map(unit -> unitOf(unit).multipliedBy(declared.getOverrun())));
    }

    /** The message leaves the URL out, since one that is refused may hold a password. */
    private static Server serverOf(String url) {
        Matcher parts = URL.matcher(url);
        if (!parts.matches()) {
            throw new MortiseException(
                    "a mail server is 'smtp://HOST:PORT' or 'smtps://HOST:PORT'; user and password go after it");
        }
        boolean encrypted = !parts.group(1).isEmpty();
        int usualPort = encrypted ? TLS_PORT : SUBMISSION_PORT;
        return new Server(
                parts.group(2), parts.group(3) == null ? usualPort : Integer.parseInt(parts.group(3)), encrypted);
    }

    private static InternetAddress addressOf(String text) {
        try {
            if (text.chars().anyMatch(Character::isISOControl)) {
                throw new AddressException("it has a line break or another control character");
            }
            return new InternetAddress(text, true);
        } catch (AddressException wrong) {
            throw new MortiseException(
                    "'" + text.replaceAll("\\p{Cntrl}", " ") + "' is not one mail address: " + wrong.getMessage(),
                    wrong);
        }
    }

    private static Duration unitOf(String word) {
        return switch (word) {
            case "second", "seconds" -> Duration.ofSeconds(1);
            case "minute", "minutes" -> Duration.ofMinutes(1);
            case "hour", "hours" -> Duration.ofHours(1);
            default -> throw new MortiseException("an overrun is in seconds, minutes or hours, not in " + word);
        };
    }
}
