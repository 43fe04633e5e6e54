package org.mortise.sources.parquet;

import com.github.luben.zstd.Zstd;
import io.airlift.compress.Decompressor;
import io.airlift.compress.lz4.Lz4Decompressor;
import io.airlift.compress.lzo.LzoDecompressor;
import io.airlift.compress.snappy.SnappyDecompressor;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.zip.GZIPInputStream;
import org.apache.parquet.bytes.BytesInput;
import org.apache.parquet.compression.CompressionCodecFactory;
import org.apache.parquet.hadoop.metadata.CompressionCodecName;
import org.brotli.dec.BrotliInputStream;

/** Unpacks pages on any thread. Parquet's own factory would start Hadoop's configuration, and serves only one. */
final class PageCodecs implements CompressionCodecFactory {
    @Override
    public BytesInputCompressor getCompressor(CompressionCodecName name) {
        throw new UnsupportedOperationException("sources are only read");
    }

    @Override
    public BytesInputDecompressor getDecompressor(CompressionCodecName name) {
        return new Unpacker(name);
    }

    @Override
    public void release() {
        // Nothing is pooled.
    }

    private record Unpacker(CompressionCodecName codec) implements BytesInputDecompressor {
        @Override
        public BytesInput decompress(BytesInput page, int size) throws IOException {
            if (codec == CompressionCodecName.UNCOMPRESSED || size == 0) {
                return size == 0 ? BytesInput.empty() : page;
            }
            byte[] packed = page.toInputStream().readNBytes(Math.toIntExact(page.size()));
            byte[] plain = new byte[size];
            if (unpack(packed, plain) != size) {
                throw new IOException("a page does not unpack to its stated size");
            }
            return BytesInput.from(plain);
        }

        private long unpack(byte[] packed, byte[] plain) throws IOException {
            return switch (codec) {
                case UNCOMPRESSED -> throw new IllegalStateException("nothing to unpack");
                case SNAPPY -> raw(new SnappyDecompressor(), packed, plain);
                case LZ4_RAW -> raw(new Lz4Decompressor(), packed, plain);
                // Early writers outside Hadoop left out its frames.
                case LZ4 ->
                    isFramed(packed, plain)
                            ? framed(new Lz4Decompressor(), packed, plain)
                            : raw(new Lz4Decompressor(), packed, plain);
                case LZO -> framed(new LzoDecompressor(), packed, plain);
                case ZSTD -> Zstd.decompress(plain, packed);
                case GZIP -> streamed(new GZIPInputStream(new ByteArrayInputStream(packed)), plain);
                case BROTLI -> streamed(new BrotliInputStream(new ByteArrayInputStream(packed)), plain);
            };
        }

        private static int raw(Decompressor decompressor, byte[] packed, byte[] plain) {
            return decompressor.decompress(packed, 0, packed.length, plain, 0, plain.length);
        }

        /** Reads on to the end, where the checksum is. */
        private static int streamed(InputStream stream, byte[] plain) throws IOException {
            try (stream) {
                return stream.readNBytes(plain, 0, plain.length) + stream.readNBytes(1).length;
            }
        }

        private static boolean isFramed(byte[] packed, byte[] plain) {
            ByteBuffer frames = ByteBuffer.wrap(packed);
            return packed.length > Long.BYTES
                    && Integer.toUnsignedLong(frames.getInt()) <= plain.length
                    && Integer.toUnsignedLong(frames.getInt()) <= frames.remaining();
        }

        /** Hadoop writes each block's plain size, and then pieces that each start with their packed size. */
        private static int framed(Decompressor decompressor, byte[] packed, byte[] plain) {
            ByteBuffer frames = ByteBuffer.wrap(packed);
            int filled = 0;
            while (frames.hasRemaining()) {
                for (int end = filled + frames.getInt(); filled < end; ) {
                    int length = frames.getInt();
                    filled += decompressor.decompress(
                            packed, frames.position(), length, plain, filled, plain.length - filled);
                    frames.position(frames.position() + length);
                }
            }
            return filled;
        }

        @Override
        public void decompress(ByteBuffer input, int packedSize, ByteBuffer output, int size) throws IOException {
            output.put(decompress(BytesInput.from(input.slice(input.position(), packedSize)), size)
                    .toInputStream()
                    .readAllBytes());
        }

        @Override
        public void release() {
            // Nothing is pooled.
        }
    }
}
