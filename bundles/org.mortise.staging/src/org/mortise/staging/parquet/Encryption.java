package org.mortise.staging.parquet;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import org.apache.parquet.bytes.BytesInput;
import org.apache.parquet.column.ColumnDescriptor;
import org.apache.parquet.crypto.AesCipher;
import org.apache.parquet.crypto.ColumnEncryptionProperties;
import org.apache.parquet.crypto.FileDecryptionProperties;
import org.apache.parquet.crypto.FileEncryptionProperties;
import org.apache.parquet.crypto.InternalColumnEncryptionSetup;
import org.apache.parquet.crypto.InternalFileEncryptor;
import org.apache.parquet.crypto.ModuleCipherFactory.ModuleType;
import org.apache.parquet.crypto.ParquetCipher;
import org.apache.parquet.format.BlockCipher;
import org.apache.parquet.hadoop.metadata.ColumnPath;
import org.mortise.staging.TableData.StagedColumn;
import org.mortise.staging.keys.Key;
import org.mortise.staging.keys.KeyFile;

/** Parquet's modular encryption. The footer is signed but plain, so that the other columns can be read with no key. */
final class Encryption {
    private Encryption() {}

    /** How the pages of one column chunk are written. The library encrypts their headers, and leaves us the rest. */
    record Pages(InternalFileEncryptor file, InternalColumnEncryptionSetup column, int rowGroup) {
        static Optional<Pages> of(InternalFileEncryptor file, ColumnDescriptor column, int position, int rowGroup) {
            return Optional.ofNullable(file)
                    .map(_ -> file.getColumnSetup(ColumnPath.get(column.getPath()), true, position))
                    .filter(InternalColumnEncryptionSetup::isEncrypted)
                    .map(setup -> new Pages(file, setup, rowGroup));
        }

        BytesInput encrypt(BytesInput page, ModuleType type) throws IOException {
            return BytesInput.from(column.getDataEncryptor().encrypt(Codecs.Codec.arrayOf(page), placeOf(type)));
        }

        BlockCipher.Encryptor headers() {
            return column.getMetaDataEncryptor();
        }

        /** A chunk has one data page. */
        byte[] placeOf(ModuleType type) {
            return AesCipher.createModuleAAD(file.getFileAAD(), type, rowGroup, column.getOrdinal(), 0);
        }
    }

    /** The settings of one new file; nothing if all its columns are plain. */
    static Optional<FileEncryptionProperties> forWriting(List<StagedColumn> columns) {
        return keyOf(columns).map(key -> {
            byte[] id = key.id().getBytes(StandardCharsets.US_ASCII);
            Map<ColumnPath, ColumnEncryptionProperties> encrypted = columns.stream()
                    .filter(column -> column.key() != null)
                    .map(column -> ColumnPath.get(column.field()))
                    .collect(Collectors.toMap(
                            path -> path,
                            path -> ColumnEncryptionProperties.builder(path)
                                    .withKey(key.bytes())
                                    .withKeyMetaData(id)
                                    .build()));
            return FileEncryptionProperties.builder(key.bytes())
                    .withFooterKeyMetadata(id)
                    .withAlgorithm(ParquetCipher.AES_GCM_V1)
                    .withPlaintextFooter()
                    .withEncryptedColumns(encrypted)
                    .build();
        });
    }

    static Optional<FileDecryptionProperties> forReading(List<StagedColumn> columns) {
        return keyOf(columns)
                .map(key -> FileDecryptionProperties.builder()
                        .withKeyRetriever(_ -> key.bytes())
                        .build());
    }

    private static Optional<Key> keyOf(List<StagedColumn> columns) {
        return columns.stream()
                .map(StagedColumn::key)
                .filter(Objects::nonNull)
                .findFirst()
                .map(KeyFile::require);
    }
}
