package org.mortise.service.local;

import java.lang.ref.WeakReference;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import org.mortise.dsl.ParsedModel;
import org.mortise.service.Script;

/**
 * Passes a statement's parse from its preparation to the run that follows at once, as in Flight SQL's two calls. It
 * serves one run, of that very statement, and keeps nothing alive.
 */
final class Handover {
    private final AtomicReference<WeakReference<ParsedScript>> last = new AtomicReference<>();

    /** Stand-ins for parameters must not be run. */
    void offer(ParsedScript parsed) {
        if (parsed.parameterTypes().isEmpty()) {
            last.set(new WeakReference<>(parsed));
        }
    }

    ParsedScript takeOrParse(ParsedModel model, Script script) {
        return Optional.ofNullable(last.getAndSet(null))
                .map(WeakReference::get)
                .filter(parsed -> parsed.isOf(model, script))
                .orElseGet(() -> new ParsedScript(model, script));
    }
}
