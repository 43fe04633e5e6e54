package org.mortise.staging.parquet;

import io.airlift.compress.snappy.SnappyDecompressor;
import java.io.IOException;
import java.nio.ByteBuffer;
import org.apache.parquet.bytes.BytesInput;
import org.apache.parquet.compression.CompressionCodecFactory;
import org.apache.parquet.hadoop.metadata.CompressionCodecName;
import org.mortise.model.MortiseException;
import org.xerial.snappy.Snappy;
import org.xerial.snappy.SnappyError;

/** The codecs of staging. Parquet's own factory would start Hadoop's configuration, and serves only one thread. */
final class Codecs implements CompressionCodecFactory {
    @Override
    public BytesInputCompressor getCompressor(CompressionCodecName name) {
        return new Codec(name);
    }

    @Override
    public BytesInputDecompressor getDecompressor(CompressionCodecName name) {
        return new Codec(name);
    }

    @Override
    public void release() {
        // Nothing is pooled.
    }

    record Codec(CompressionCodecName getCodecName) implements BytesInputCompressor, BytesInputDecompressor {
        static final Codec NONE = new Codec(CompressionCodecName.UNCOMPRESSED);
        static final Codec SNAPPY = new Codec(CompressionCodecName.SNAPPY);

        @Override
        public BytesInput compress(BytesInput page) throws IOException {
            return compress(arrayOf(page));
        }

        /** Native code takes two thirds of the time. Reading stays in Java, where a damaged page can do no harm. */
        BytesInput compress(byte[] plain) throws IOException {
            if (getCodecName == CompressionCodecName.UNCOMPRESSED) {
                return BytesInput.from(plain);
            }
            try {
                byte[] packed = new byte[Snappy.maxCompressedLength(plain.length)];
                return BytesInput.from(packed, 0, Snappy.compress(plain, 0, plain.length, packed, 0));
            } catch (SnappyError | LinkageError failure) {
                throw new MortiseException(
                        "cannot load the library that compresses staging; programs must be able to run from "
                                + System.getProperty("java.io.tmpdir")
                                + ", or name another folder with -Djava.io.tmpdir",
                        failure);
            }
        }

        @Override
        public BytesInput decompress(BytesInput page, int size) throws IOException {
            if (getCodecName == CompressionCodecName.UNCOMPRESSED) {
                return page;
            }
            byte[] packed = arrayOf(page);
            byte[] plain = new byte[size];
            new SnappyDecompressor().decompress(packed, 0, packed.length, plain, 0, size);
            return BytesInput.from(plain);
        }

        @Override
        public void decompress(ByteBuffer input, int packedSize, ByteBuffer output, int size) throws IOException {
            BytesInput page = BytesInput.from(input.slice(input.position(), packedSize));
            output.put(arrayOf(decompress(page, size)));
        }

        @Override
        public void release() {
            // Nothing is pooled.
        }

        /** The replacement that Parquet names for this call returns a buffer, which Snappy cannot use as it is. */
        @SuppressWarnings("deprecation")
        static byte[] arrayOf(BytesInput bytes) throws IOException {
            return bytes.toByteArray();
        }
    }
}
