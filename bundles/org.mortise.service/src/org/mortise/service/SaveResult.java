package org.mortise.service;

import java.util.List;
import java.util.Optional;

/**
 * @param versions empty where no draft differed
 * @param update absent where there was no stored data to fit
 * @param needLoad the objects, as {@code SCHEMA.OBJECT}, whose data is missing or no longer fits
 */
public record SaveResult(List<SavedVersion> versions, Optional<JobResult> update, List<String> needLoad) {
    /**
     * @param removed whether this version records that the schema's file is gone
     * @param formerName what the schema was called until this version
     */
    public record SavedVersion(String schema, int number, boolean removed, Optional<String> formerName) {}
}
