package org.mortise.engine.storage;

import java.io.IOException;

/** Takes the bytes of one buffer, from first to last. */
@FunctionalInterface
interface Region {
    void write(byte[] bytes) throws IOException;
}
