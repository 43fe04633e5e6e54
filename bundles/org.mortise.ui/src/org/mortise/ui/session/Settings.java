package org.mortise.ui.session;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Properties;
import java.util.stream.Stream;
import org.eclipse.core.runtime.ILog;
import org.eclipse.core.runtime.Platform;
import org.mortise.model.UserConfiguration;

/** What the application remembers for its user, whichever workspace it runs in. */
public final class Settings {
    private static final String THEME = "theme";
    private static final String CHECKOUT = "checkout";
    private static final String PAGE = "page";

    private Settings() {}

    public static Path folder() {
        String roaming = Platform.OS.isWindows() ? System.getenv("APPDATA") : null;
        return roaming == null || roaming.isEmpty() ? UserConfiguration.folder() : Path.of(roaming, "mortise");
    }

    private static Path file() {
        return folder().resolve("designer.properties");
    }

    /** Absent until the user has chosen. */
    public static Optional<Boolean> isDark() {
        return Optional.ofNullable(read().getProperty(THEME)).map("dark"::equals);
    }

    public static void setDark(boolean dark) {
        set(THEME, dark ? "dark" : "light");
    }

    /** The folder of the project that was current last, if that is on a server. */
    public static Optional<Path> lastCheckout() {
        return Optional.of(read().getProperty(CHECKOUT, ""))
                .filter(path -> !path.isEmpty())
                .map(Path::of);
    }

    public static void setLastCheckout(Optional<Path> folder) {
        if (!folder.equals(lastCheckout())) {
            set(CHECKOUT, folder.map(Path::toString).orElse(""));
        }
    }

    /** The editor's page that was shown when the application last ended. */
    public static Optional<PageId> lastPage() {
        String name = read().getProperty(PAGE);
        return Stream.of(PageId.values())
                .filter(page -> page.name().equals(name))
                .findFirst();
    }

    public static void setLastPage(PageId page) {
        set(PAGE, page.name());
    }

    private static void set(String key, String value) {
        Properties settings = read();
        settings.setProperty(key, value);
        try {
            Files.createDirectories(folder());
            try (OutputStream out = Files.newOutputStream(file())) {
                settings.store(out, null);
            }
        } catch (IOException failure) {
            ILog.get().warn("cannot write " + file(), failure);
        }
    }

    private static Properties read() {
        Properties settings = new Properties();
        if (Files.exists(file())) {
            try (InputStream in = Files.newInputStream(file())) {
                settings.load(in);
            } catch (IOException | IllegalArgumentException failure) {
                ILog.get().warn("cannot read " + file(), failure);
            }
        }
        return settings;
    }
}
