package org.mortise.ui.session;

import java.io.IOException;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.mortise.remote.Login;
import org.mortise.remote.RemoteService;
import org.mortise.remote.ServerAddress;
import org.mortise.service.Service;
import org.mortise.service.mirror.Checkout;

/** The user's passwords for servers. Secure storage may ask for its master password, so stay off the UI thread. */
public final class Logins {
    private static final Map<String, String> OF_THIS_RUN = new ConcurrentHashMap<>();

    private Logins() {}

    /** Where the designer keeps a user's files of a server, unless they open a checkout of their own. */
    public static Checkout checkoutFor(String server, String user, Optional<Path> certificate) {
        String address = ServerAddress.parse(server).toString();
        String name = URLEncoder.encode(user.toLowerCase(Locale.ROOT), StandardCharsets.UTF_8) + "@"
                + address.replaceFirst("^grpc(://|\\+)", "").replaceAll("[^\\w.-]+", "-");
        return new Checkout(ownCheckouts().resolve(name), address, user, certificate);
    }

    static boolean isOwnCheckout(Path folder) {
        try {
            return folder.toRealPath().startsWith(ownCheckouts().toRealPath());
        } catch (IOException _) {
            return false;
        }
    }

    private static Path ownCheckouts() {
        return Settings.folder().resolve("servers");
    }

    private static String entryOf(Checkout checkout) {
        return URLEncoder.encode(checkout.title().toLowerCase(Locale.ROOT), StandardCharsets.UTF_8);
    }

    public static Optional<String> passwordOf(Checkout checkout) {
        return Optional.ofNullable(OF_THIS_RUN.get(entryOf(checkout))).or(() -> stored(checkout));
    }

    public static Optional<String> stored(Checkout checkout) {
        return StoredPasswords.ofServers().get(entryOf(checkout));
    }

    /** Holds a password until the designer ends. */
    public static void hold(Checkout checkout, String password) {
        OF_THIS_RUN.put(entryOf(checkout), password);
    }

    /** @param password none takes the stored one away */
    public static void store(Checkout checkout, Optional<String> password) {
        StoredPasswords storage = StoredPasswords.ofServers();
        password.ifPresentOrElse(text -> storage.put(entryOf(checkout), text), () -> storage.remove(entryOf(checkout)));
    }

    public static void forget(Checkout checkout) {
        OF_THIS_RUN.remove(entryOf(checkout));
        store(checkout, Optional.empty());
    }

    public static Service open(Checkout checkout, String password) {
        return RemoteService.open(
                new Login(ServerAddress.parse(checkout.server()), checkout.user(), password, checkout.certificate()));
    }
}
