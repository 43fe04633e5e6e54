package org.mortise.sources.jdbc;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Driver;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.jar.JarFile;
import java.util.stream.Stream;
import org.mortise.model.MortiseException;
import org.mortise.sources.Access.Login;

/** Finds the driver for a login: an included one, or one in the jars that the user names. */
final class Drivers {
    private static final String LISTING = "META-INF/services/java.sql.Driver";

    /** A driver with native code can be loaded only once. */
    private static final Map<Path, List<Driver>> LOADED = new ConcurrentHashMap<>();

    private Drivers() {}

    static Driver of(Login login, SqlDialect dialect) throws SQLException {
        if (login.driver().isEmpty()) {
            return dialect.includedDriver()
                    .orElseThrow(() -> new SQLException("drivers are included for jdbc:postgresql, jdbc:mariadb,"
                            + " jdbc:mysql, jdbc:sqlserver and jdbc:sqlite; name the jar of any other with driver"));
        }
        for (Driver driver : LOADED.computeIfAbsent(login.driver().get(), Drivers::load)) {
            if (driver.acceptsURL(login.url())) {
                return driver;
            }
        }
        throw new SQLException(login.driver().get() + " has no JDBC driver for this URL");
    }

    /** The jars see none of Mortise's libraries, so their versions cannot clash. */
    private static List<Driver> load(Path place) {
        try (Stream<Path> files = Files.isDirectory(place) ? Files.list(place) : Stream.of(place)) {
            List<URL> urls = new ArrayList<>();
            List<String> names = new ArrayList<>();
            for (Path jar : files.filter(
                            file -> file.equals(place) || file.toString().endsWith(".jar"))
                    .sorted()
                    .toList()) {
                urls.add(jar.toUri().toURL());
                names.addAll(driversIn(jar));
            }
            ClassLoader loader = new URLClassLoader(urls.toArray(URL[]::new), ClassLoader.getPlatformClassLoader());
            List<Driver> drivers = new ArrayList<>();
            for (String name : names) {
                drivers.add(loader.loadClass(name)
                        .asSubclass(Driver.class)
                        .getConstructor()
                        .newInstance());
            }
            return drivers;
        } catch (IOException failure) {
            throw new MortiseException(
                    "cannot read the driver " + place + " as a jar: " + failure.getMessage(), failure);
        } catch (ReflectiveOperationException | LinkageError failure) {
            throw new MortiseException(
                    "cannot load the driver " + place + " (" + failure
                            + "); if it needs more jars, put all in a folder and name that",
                    failure);
        }
    }

    private static List<String> driversIn(Path jar) throws IOException {
        try (JarFile file = new JarFile(jar.toFile())) {
            if (file.getEntry(LISTING) == null) {
                return List.of();
            }
            return new String(file.getInputStream(file.getEntry(LISTING)).readAllBytes(), StandardCharsets.UTF_8)
                    .lines()
                    .map(line -> line.replaceFirst("#.*", "").strip())
                    .filter(name -> !name.isEmpty())
                    .toList();
        }
    }
}
