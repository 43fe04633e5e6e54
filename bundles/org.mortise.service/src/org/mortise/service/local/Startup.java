package org.mortise.service.local;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import org.apache.arrow.memory.BufferAllocator;
import org.apache.arrow.memory.RootAllocator;
import org.apache.arrow.vector.VectorSchemaRoot;
import org.apache.arrow.vector.types.pojo.Schema;
import org.mortise.dsl.Language;
import org.mortise.model.DataType;
import org.mortise.model.schema.SchemaPackage;
import org.mortise.sql.SqlStatement;
import org.mortise.staging.ArrowTypes;

/**
 * Starts slow libraries ahead of their first use, side by side. Most of a short command's time is class loading. A
 * failure here is left for that first use to report.
 */
public final class Startup {
    private static final AtomicBoolean ARROW_STARTED = new AtomicBoolean();

    private Startup() {}

    /** EMF's classes initialise one another, so two threads that entered them at different points would deadlock. */
    static synchronized void loadMetamodel() {
        SchemaPackage.eINSTANCE.getSchemaFactory();
    }

    public static void startLanguage() {
        inBackground(() -> {
            loadMetamodel();
            Language.parseSaved(List.of());
        });
    }

    public static void startSql() {
        inBackground(SqlStatement::warmUp);
    }

    static void startArrow() {
        if (!ARROW_STARTED.getAndSet(true)) {
            inBackground(() -> {
                Schema schema = new Schema(List.of(ArrowTypes.field("", DataType.TEXT)));
                try (BufferAllocator allocator = new RootAllocator()) {
                    VectorSchemaRoot.create(schema, allocator).close();
                }
            });
        }
    }

    private static void inBackground(Runnable work) {
        CompletableFuture.runAsync(
                work, Thread.ofPlatform().name("mortise-startup").daemon()::start);
    }
}
