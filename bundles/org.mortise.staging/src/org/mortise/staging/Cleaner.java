package org.mortise.staging;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.mortise.model.MortiseException;

/** Removes the files of replaced snapshots and of jobs that published nothing. */
final class Cleaner {
    private static final Pattern RETIRED = Pattern.compile("([1-9][0-9]{0,17})\\.json");

    private Cleaner() {}

    /** The caller holds the writer's lock, and has no unpublished files. In any doubt this removes nothing. */
    static void clean(DataFolder folder) {
        clean(folder, true);
    }

    /** Does nothing while a writer is at work, which cleans up when it ends. */
    static void cleanUnlessWritten(DataFolder folder) {
        LockFile.tryLock(folder.lock(), LockFile.WRITER, false).ifPresent(writer -> {
            try (writer) {
                clean(folder);
            }
        });
    }

    static int countRetired(DataFolder folder) {
        try {
            return list(folder.retired()).size();
        } catch (IOException failure) {
            throw Disk.failure("read", folder.retired(), failure);
        }
    }

    static void clean(DataFolder folder, boolean spareReaders) {
        if (Files.exists(folder.pending())) {
            // Its files may yet become the project's data.
            return;
        }
        try {
            Manifest current = ManifestJson.read(folder.manifest());
            Set<String> needed = new HashSet<>();
            current.fileIds().forEach(needed::add);
            List<Path> garbage = new ArrayList<>();
            boolean retiredInUse = false;
            for (Path retired : list(folder.retired())) {
                if (spareReaders && hasReaders(folder, retired, current)) {
                    retiredInUse = true;
                    ManifestJson.read(retired).fileIds().forEach(needed::add);
                } else {
                    garbage.add(retired);
                }
            }
            Stream.concat(list(folder.staging()).stream(), list(folder.engine()).stream())
                    .filter(file -> !needed.contains(DataFolder.idOf(file)))
                    .forEach(garbage::add);
            if (!retiredInUse) {
                garbage.addAll(abandonedScratch(folder, current));
            }
            if (!garbage.isEmpty()) {
                // Otherwise a power cut could bring back a manifest whose files are gone.
                Disk.syncFolder(folder.root());
                // Retired manifests go last, since they show readers that a cleaning was cut short.
                garbage.reversed().forEach(Disk::discard);
            }
        } catch (IOException | MortiseException _) {
            // Spare files do no harm, and the next cleaning tries again.
        }
    }

    /** Readers rebuild engine files under temporary names, so those are garbage only while nobody reads. */
    private static List<Path> abandonedScratch(DataFolder folder, Manifest current) throws IOException {
        List<Path> scratch = list(folder.engine()).stream()
                .filter(file -> file.toString().endsWith(DataFolder.SCRATCH))
                .toList();
        return scratch.isEmpty() || isRead(folder, current.snapshot()) ? List.of() : scratch;
    }

    private static boolean hasReaders(DataFolder folder, Path retired, Manifest current) {
        Matcher name = RETIRED.matcher(retired.getFileName().toString());
        if (!name.matches() || Long.parseLong(name.group(1)) == current.snapshot()) {
            return false;
        }
        return isRead(folder, Long.parseLong(name.group(1)));
    }

    private static boolean isRead(DataFolder folder, long snapshot) {
        Optional<LockFile.Claim> probe = LockFile.tryLock(folder.lock(), snapshot, false);
        probe.ifPresent(LockFile.Claim::close);
        return probe.isEmpty();
    }

    private static List<Path> list(Path folder) throws IOException {
        if (Files.notExists(folder)) {
            return List.of();
        }
        try (Stream<Path> files = Files.list(folder)) {
            return files.toList();
        }
    }
}
