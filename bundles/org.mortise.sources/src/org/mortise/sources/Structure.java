package org.mortise.sources;

import java.util.List;
import java.util.function.Supplier;
import org.mortise.model.csv.Dialect;
import org.mortise.model.csv.Span;
import org.mortise.model.schema.FileFormat;
import org.mortise.sources.csv.CsvFile;
import org.mortise.sources.fixed.FixedFile;
import org.mortise.sources.hadoop.HiveText;
import org.mortise.sources.json.JsonFile;
import org.mortise.sources.text.TextFile;
import org.mortise.sources.xlsx.SheetFile;
import org.mortise.sources.xlsx.Workbook;

/** How the fields of a file without types are found, besides what its dialect says. */
public sealed interface Structure {
    FileFormat format();

    /** @param emptyIsNull whether a row of quoted empty fields is blank */
    TextFile open(SourceFile file, Dialect dialect, boolean emptyIsNull, int sliceSize);

    /** With all these fields, where rows can bring more than the first have. */
    default Structure with(List<String> names) {
        return this;
    }

    /** The same for another file. */
    default Structure in(SourceFile file) {
        return this;
    }

    record Delimited() implements Structure {
        @Override
        public FileFormat format() {
            return FileFormat.CSV;
        }

        @Override
        public TextFile open(SourceFile file, Dialect dialect, boolean emptyIsNull, int sliceSize) {
            return new CsvFile(file, dialect, emptyIsNull, sliceSize);
        }
    }

    record Fixed(List<Span> spans) implements Structure {
        @Override
        public FileFormat format() {
            return FileFormat.FIXED;
        }

        @Override
        public TextFile open(SourceFile file, Dialect dialect, boolean emptyIsNull, int sliceSize) {
            return new FixedFile(file, dialect, spans, sliceSize);
        }
    }

    record Json(String records, List<String> keys) implements Structure {
        @Override
        public FileFormat format() {
            return FileFormat.JSON;
        }

        @Override
        public TextFile open(SourceFile file, Dialect dialect, boolean emptyIsNull, int sliceSize) {
            return JsonFile.open(file, dialect.encoding(), records, keys, sliceSize);
        }

        @Override
        public Structure with(List<String> names) {
            return new Json(records, names);
        }
    }

    record Sheet(Supplier<Workbook> workbook, String name, String footer, int width) implements Structure {
        @Override
        public FileFormat format() {
            return FileFormat.XLSX;
        }

        @Override
        public TextFile open(SourceFile file, Dialect dialect, boolean emptyIsNull, int sliceSize) {
            return new SheetFile(workbook.get(), name, dialect, footer, width, sliceSize);
        }

        @Override
        public Structure with(List<String> names) {
            return new Sheet(workbook, name, footer, names.size());
        }

        @Override
        public Structure in(SourceFile file) {
            return new Sheet(Workbook.shared(file), name, footer, width);
        }
    }

    /** @param format that of sequence files or of RC files */
    record Hive(FileFormat format) implements Structure {
        @Override
        public TextFile open(SourceFile file, Dialect dialect, boolean emptyIsNull, int sliceSize) {
            return format == FileFormat.SEQUENCE
                    ? HiveText.ofSequence(file, dialect.delimiter(), sliceSize)
                    : HiveText.ofColumnar(file, dialect.encoding(), sliceSize);
        }
    }
}
