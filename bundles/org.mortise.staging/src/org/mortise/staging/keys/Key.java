package org.mortise.staging.keys;

import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.HexFormat;
import org.apache.parquet.crypto.AesCipher;
import org.apache.parquet.crypto.AesMode;
import org.apache.parquet.crypto.ModuleCipherFactory;
import org.apache.parquet.crypto.ParquetCryptoRuntimeException;
import org.mortise.model.MortiseException;
import org.mortise.staging.Digests;

/** An AES key. It seals with Parquet's AES-GCM, under a new random nonce each time. Any thread may use it. */
public final class Key {
    /** By how many bytes sealing makes anything longer. */
    public static final int OVERHEAD =
            ModuleCipherFactory.SIZE_LENGTH + AesCipher.NONCE_LENGTH + AesCipher.GCM_TAG_LENGTH;

    static final int BYTES = 32;

    private final byte[] bytes;

    Key(byte[] bytes) {
        this.bytes = bytes.clone();
    }

    /** Tells keys apart, and may be stored beside the data. */
    public String id() {
        return Digests.of("key", HexFormat.of().formatHex(bytes));
    }

    public byte[] bytes() {
        return bytes.clone();
    }

    /** @param place where the bytes belong; they can be opened for no other */
    public byte[] seal(byte[] plain, String place) {
        return ModuleCipherFactory.getEncryptor(AesMode.GCM, bytes).encrypt(plain, utf8(place));
    }

    public byte[] open(byte[] sealed, String place) {
        try {
            return ModuleCipherFactory.getDecryptor(AesMode.GCM, bytes).decrypt(sealed, utf8(place));
        } catch (ParquetCryptoRuntimeException failure) {
            throw new MortiseException("encrypted data has been altered, at " + place, failure);
        }
    }

    public String seal(String plain, String place) {
        return Base64.getEncoder().encodeToString(seal(utf8(plain), place));
    }

    public String open(String sealed, String place) {
        return new String(open(Base64.getDecoder().decode(sealed), place), StandardCharsets.UTF_8);
    }

    private static byte[] utf8(String text) {
        return text.getBytes(StandardCharsets.UTF_8);
    }
}
