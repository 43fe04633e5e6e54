package org.mortise.sources.detect;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.mortise.model.schema.FileExtraction;
import org.mortise.model.schema.SchemaFactory;
import org.mortise.model.schema.Table;
import org.mortise.sources.SourceFile;

/** A table of the proposal, with what is known of its file. */
final class TableDraft {
    private static final Pattern PREFIX = Pattern.compile("\\p{L}{1,3}_(?=.)");

    private final SourceFile file;
    private final Layout layout;
    private final FileProfile profile;
    private final Table table = SchemaFactory.eINSTANCE.createTable();
    private final FileExtraction extraction = SchemaFactory.eINSTANCE.createFileExtraction();
    private final List<ColumnDraft> columns = new ArrayList<>();
    private final List<String> words;
    private List<ColumnDraft> key = List.of();
    private String keyEvidence;

    TableDraft(String name, SourceFile file, Layout layout, FileProfile profile) {
        this.file = file;
        this.layout = layout;
        this.profile = profile;
        table.setName(name);
        table.getExtractions().add(extraction);
        extraction.setPath(file.name());
        List<String> all = Name.split(SourceFolder.baseName(file));
        List<String> telling = all.stream()
                .filter(word -> !Vocabulary.FILLERS.contains(word) && !word.matches("\\d{4,}"))
                .toList();
        words = telling.isEmpty() ? all : telling;
        addColumns();
    }

    private void addColumns() {
        List<String> all = profile.header().names();
        // A separator at the end of every line makes a column without a name or a value.
        int[] fields = IntStream.range(0, all.size())
                .filter(field -> !layout.dialect().header()
                        || !profile.header().written(field).isEmpty()
                        || profile.columns().get(field).values() > 0
                        || !profile.columns().get(field).nullWords().isEmpty()
                        || all.size() == 1)
                .toArray();
        int prefix = sharedPrefix(IntStream.of(fields).mapToObj(all::get).toList());
        for (int field : fields) {
            ColumnDraft column = new ColumnDraft(
                    this,
                    field,
                    all.get(field),
                    Name.of(all.get(field).substring(prefix)),
                    profile.columns().get(field));
            columns.add(column);
            table.getColumns().add(column.element());
        }
    }

    /** The length of a prefix such as l_ that every column has, and that so says nothing about any. */
    private static int sharedPrefix(List<String> names) {
        Matcher prefix = PREFIX.matcher(names.size() < 2 ? "" : names.getFirst());
        boolean shared = prefix.lookingAt()
                && !Vocabulary.IDENTIFIERS.containsAll(Name.split(prefix.group()))
                && names.stream().allMatch(name -> name.startsWith(prefix.group()));
        return shared ? prefix.end() : 0;
    }

    SourceFile file() {
        return file;
    }

    Layout layout() {
        return layout;
    }

    FileProfile profile() {
        return profile;
    }

    long rows() {
        return profile.rows();
    }

    Table element() {
        return table;
    }

    FileExtraction extraction() {
        return extraction;
    }

    List<ColumnDraft> columns() {
        return columns;
    }

    /** The words of its name that say what it holds. */
    List<String> words() {
        return words;
    }

    List<ColumnDraft> key() {
        return key;
    }

    Optional<ColumnDraft> singleKey() {
        return key.size() == 1 ? Optional.of(key.getFirst()) : Optional.empty();
    }

    void setKey(List<ColumnDraft> keyColumns, String evidence) {
        key = keyColumns;
        keyEvidence = evidence;
        key.forEach(column -> column.element().setKey(true));
    }

    TableFinding finding() {
        return new TableFinding(table, rows(), Optional.ofNullable(keyEvidence));
    }

    @Override
    public String toString() {
        return table.getName();
    }
}
