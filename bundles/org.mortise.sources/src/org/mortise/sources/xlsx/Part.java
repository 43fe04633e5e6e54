package org.mortise.sources.xlsx;

import com.fasterxml.aalto.stax.InputFactoryImpl;
import java.io.IOException;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.apache.commons.io.input.ProxyInputStream;
import org.mortise.model.MortiseException;
import org.mortise.sources.SourceFile;
import org.mortise.sources.text.Characters;

/**
 * One XML file in a workbook's archive, streamed. Its size is watched and its checksum checked, which Java does not do.
 */
final class Part {
    /** Real sheets shrink 5 to 50 times. */
    private static final int MOST_RATIO = 200;

    private static final long ALWAYS_ALLOWED = 20_000_000;
    private static final int LONGEST_TEXT = 1_000_000;
    private static final Pattern ESCAPE = Pattern.compile("_x(\\p{XDigit}{4})_");
    private static final XMLInputFactory FACTORY = newFactory();

    private final SourceFile file;
    private final ZipEntry entry;
    private final CheckedInputStream checked;
    private final XMLStreamReader xml;
    private final StringBuilder text = new StringBuilder();
    private long inflated;

    Part(SourceFile file, ZipFile archive, String name) throws IOException, XMLStreamException {
        this.file = file;
        entry = find(archive, name)
                .orElseThrow(() -> file.damaged(Workbook.FORMAT, "it has no " + Characters.shown(name)));
        long limit = Math.max(ALWAYS_ALLOWED, MOST_RATIO * Math.min(entry.getCompressedSize(), file.size()));
        requireWithin(entry.getSize(), limit);
        checked = new CheckedInputStream(archive.getInputStream(entry), new CRC32());
        xml = FACTORY.createXMLStreamReader(new ProxyInputStream(checked) {
            @Override
            protected void afterRead(int count) {
                inflated += Math.max(count, 0);
                requireWithin(inflated, limit);
            }
        });
    }

    private static XMLInputFactory newFactory() {
        XMLInputFactory factory = new InputFactoryImpl();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        return factory;
    }

    static Optional<ZipEntry> find(ZipFile archive, String name) {
        return Optional.ofNullable(archive.getEntry(name))
                .or(() -> archive.stream()
                        .filter(each -> each.getName().replace('\\', '/').equalsIgnoreCase(name))
                        .findFirst());
    }

    private void requireWithin(long size, long limit) {
        if (size > limit) {
            throw new MortiseException(file.name() + " unpacks to more than " + MOST_RATIO
                    + " times its size, which no real workbook does, so it is not read");
        }
    }

    /** Moves to the next start of an element and gives its name; at the end of the file, checks it and gives null. */
    String next() throws XMLStreamException {
        while (xml.hasNext()) {
            if (xml.next() == XMLStreamConstants.START_ELEMENT) {
                return xml.getLocalName();
            }
        }
        if (checked.getChecksum().getValue() != entry.getCrc()) {
            throw file.damaged(Workbook.FORMAT, "the checksum of " + Characters.shown(entry.getName()) + " is wrong");
        }
        return null;
    }

    /** Moves to the next start of an element within the open one of this name; gives null at that one's end. */
    String nextIn(String parent) throws XMLStreamException {
        for (int event = xml.next(); ; event = xml.next()) {
            if (event == XMLStreamConstants.START_ELEMENT) {
                return xml.getLocalName();
            }
            if (event == XMLStreamConstants.END_ELEMENT && xml.getLocalName().equals(parent)) {
                return null;
            }
        }
    }

    /** An attribute in any namespace, or the empty text. */
    String attribute(String name) {
        for (int i = 0; i < xml.getAttributeCount(); i++) {
            if (xml.getAttributeLocalName(i).equals(name)) {
                return xml.getAttributeValue(i);
            }
        }
        return "";
    }

    /** The text of an element that has no others in it. */
    String text() throws XMLStreamException {
        text.setLength(0);
        appendText();
        return text.toString();
    }

    /** The runs of a string joined, without the hints for its pronunciation. */
    String richText() throws XMLStreamException {
        String parent = xml.getLocalName();
        text.setLength(0);
        for (String name = nextIn(parent); name != null; name = nextIn(parent)) {
            if (name.equals("t")) {
                appendText();
            } else if (name.equals("rPh")) {
                skip(name);
            }
        }
        return unescaped(text.toString());
    }

    private void skip(String element) throws XMLStreamException {
        for (String inner = element; inner != null; ) {
            inner = nextIn(element);
        }
    }

    /** Characters that XML cannot hold are written as in _x000D_. */
    static String unescaped(String value) {
        return value.contains("_x")
                ? ESCAPE.matcher(value)
                        .replaceAll(match ->
                                Matcher.quoteReplacement(Character.toString(Integer.parseInt(match.group(1), 16))))
                : value;
    }

    private void appendText() throws XMLStreamException {
        for (int event = xml.next(); event != XMLStreamConstants.END_ELEMENT; event = xml.next()) {
            if (event != XMLStreamConstants.COMMENT) {
                text.append(xml.getTextCharacters(), xml.getTextStart(), xml.getTextLength());
            }
            if (text.length() > LONGEST_TEXT) {
                throw new MortiseException(file.name() + " has a cell of more than the limit of a million characters");
            }
        }
    }

    /** How much has been read, from 0 to 1. */
    double fraction() {
        return (double) inflated / Math.max(entry.getSize(), 1);
    }
}
