package org.mortise.sources.xlsx;

import java.io.IOException;
import java.lang.ref.SoftReference;
import java.net.URI;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.zip.ZipFile;
import javax.xml.stream.XMLStreamException;
import org.mortise.model.MortiseException;
import org.mortise.sources.SourceFile;
import org.mortise.sources.text.Characters;

/** What the sheets of a workbook share: their names, strings, styles and first day. It keeps no file open. */
public final class Workbook {
    static final String FORMAT = "xlsx";

    /** How encrypted workbooks and those of old Excel start. */
    private static final String COMPOUND_FILE = "\u00d0\u00cf\u0011\u00e0";

    private static final int STRING_OVERHEAD = 48;

    private final SourceFile file;
    private final Map<String, String> sheetParts = new LinkedHashMap<>();
    private final List<String> strings = new ArrayList<>();
    private final List<NumberStyle> styles = new ArrayList<>();
    private boolean from1904;

    private record Link(String type, String part) {}

    private Workbook(SourceFile file) {
        this.file = file;
    }

    public static Workbook of(SourceFile file) {
        if (file.start().startsWith(COMPOUND_FILE)) {
            throw new MortiseException(
                    file.name() + " has a password or is in the old xls format; save it as xlsx without one");
        }
        return file.readAs(FORMAT, () -> {
            try (ZipFile archive = new ZipFile(file.path().toFile())) {
                Workbook workbook = new Workbook(file);
                workbook.read(archive);
                return workbook;
            }
        });
    }

    /** Reads the workbook when asked, and again only if memory was needed meanwhile. */
    public static Supplier<Workbook> shared(SourceFile file) {
        AtomicReference<SoftReference<Workbook>> kept = new AtomicReference<>(new SoftReference<>(null));
        return () -> {
            Workbook workbook = Objects.requireNonNullElseGet(kept.get().get(), () -> of(file));
            kept.set(new SoftReference<>(workbook));
            return workbook;
        };
    }

    private void read(ZipFile archive) throws IOException, XMLStreamException {
        String main = partOf("/officeDocument", linksOf(archive, "")).orElse("xl/workbook.xml");
        Map<String, Link> links = linksOf(archive, main);
        Part part = new Part(file, archive, main);
        for (String name = part.next(); name != null; name = part.next()) {
            if (name.equals("workbookPr")) {
                from1904 |= Set.of("1", "true").contains(part.attribute("date1904"));
            } else if (name.equals("sheet")
                    && links.get(part.attribute("id")) instanceof Link link
                    && link.type().endsWith("/worksheet")) {
                sheetParts.put(Part.unescaped(part.attribute("name")), link.part());
            }
        }
        if (sheetParts.isEmpty()) {
            throw file.damaged(FORMAT, "it has no sheet");
        }
        Optional<String> stringsPart = partOf("/sharedStrings", links)
                .filter(name -> Part.find(archive, name).isPresent());
        if (stringsPart.isPresent()) {
            readStrings(new Part(file, archive, stringsPart.get()));
        }
        Optional<String> stylesPart = partOf("/styles", links);
        if (stylesPart.isPresent()) {
            readStyles(new Part(file, archive, stylesPart.get()));
        }
    }

    private Map<String, Link> linksOf(ZipFile archive, String owner) throws IOException, XMLStreamException {
        String folder = owner.substring(0, owner.lastIndexOf('/') + 1);
        Part part = new Part(file, archive, folder + "_rels/" + owner.substring(folder.length()) + ".rels");
        Map<String, Link> links = new HashMap<>();
        for (String name = part.next(); name != null; name = part.next()) {
            if (name.equals("Relationship") && !part.attribute("TargetMode").equals("External")) {
                String target = URI.create("/" + folder)
                        .resolve(part.attribute("Target").replace(" ", "%20"))
                        .getPath();
                links.put(part.attribute("Id"), new Link(part.attribute("Type"), target.substring(1)));
            }
        }
        return links;
    }

    private static Optional<String> partOf(String type, Map<String, Link> links) {
        return links.values().stream()
                .filter(link -> link.type().endsWith(type))
                .map(Link::part)
                .findFirst();
    }

    private void readStrings(Part part) throws XMLStreamException {
        long memory = 0;
        for (String name = part.next(); name != null; name = part.next()) {
            if (name.equals("si")) {
                strings.add(part.richText());
                memory += STRING_OVERHEAD + strings.getLast().length();
            }
            if (memory > Runtime.getRuntime().maxMemory() / 2) {
                throw new MortiseException("the texts of " + file.name()
                        + " would take over half of Java's memory; give it more with MORTISE_JAVA_OPTS, as in -Xmx8g");
            }
        }
    }

    private void readStyles(Part part) throws XMLStreamException {
        Map<String, NumberStyle> custom = new HashMap<>();
        for (String name = part.next(); name != null; name = part.next()) {
            if (name.equals("numFmt")) {
                custom.putIfAbsent(part.attribute("numFmtId"), NumberStyle.of(part.attribute("formatCode")));
            } else if (name.equals("cellXfs")) {
                for (String inner = part.nextIn(name); inner != null; inner = part.nextIn(name)) {
                    if (inner.equals("xf")) {
                        String id = part.attribute("numFmtId");
                        styles.add(custom.computeIfAbsent(id, NumberStyle::builtIn));
                    }
                }
            }
        }
    }

    public SourceFile file() {
        return file;
    }

    /** In the order of their tabs. Never none. */
    public List<String> sheets() {
        return List.copyOf(sheetParts.keySet());
    }

    /** The sheet of this name in any letter case, or the first for the empty name. */
    String sheetNamed(String name) {
        return sheets().stream()
                .filter(sheet -> name.isEmpty() || sheet.equalsIgnoreCase(name))
                .findFirst()
                .orElseThrow(() -> new MortiseException(file.name() + " has no sheet " + Characters.shown(name)
                        + ", only " + sheets().stream().map(Characters::shown).collect(Collectors.joining(", "))));
    }

    String partOf(String sheet) {
        return sheetParts.get(sheet);
    }

    String string(int index) {
        return strings.get(index);
    }

    NumberStyle style(int index) {
        return index < styles.size() ? styles.get(index) : NumberStyle.GENERAL;
    }

    boolean isFrom1904() {
        return from1904;
    }
}
