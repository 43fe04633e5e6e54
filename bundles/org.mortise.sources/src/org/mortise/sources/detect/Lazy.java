package org.mortise.sources.detect;

import java.util.function.Supplier;

/** A value that is worked out when one thread first asks for it. */
public final class Lazy<T> implements Supplier<T> {
    private final Supplier<T> work;
    private T value;

    public Lazy(Supplier<T> work) {
        this.work = work;
    }

    @Override
    public T get() {
        if (value == null) {
            value = work.get();
        }
        return value;
    }
}
