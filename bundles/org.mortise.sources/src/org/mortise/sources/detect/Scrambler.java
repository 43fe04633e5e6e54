package org.mortise.sources.detect;

import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import javax.crypto.Cipher;
import javax.crypto.KeyGenerator;
import javax.crypto.SecretKey;
import javax.crypto.spec.IvParameterSpec;

/** Encrypts a temporary file under a key that only this object has. It serves one thread. */
final class Scrambler {
    private final Cipher cipher;
    private final SecretKey key;

    Scrambler() {
        try {
            cipher = Cipher.getInstance("AES/CTR/NoPadding");
            key = KeyGenerator.getInstance("AES").generateKey();
        } catch (GeneralSecurityException impossible) {
            throw new IllegalStateException(impossible);
        }
    }

    /** Encrypts or decrypts, in place, the bytes of an array that belong at a position of the file. */
    void apply(byte[] bytes, int length, long position) {
        try {
            byte[] counter =
                    ByteBuffer.allocate(cipher.getBlockSize()).putLong(position).array();
            cipher.init(Cipher.ENCRYPT_MODE, key, new IvParameterSpec(counter));
            cipher.doFinal(bytes, 0, length, bytes);
        } catch (GeneralSecurityException impossible) {
            throw new IllegalStateException(impossible);
        }
    }
}
