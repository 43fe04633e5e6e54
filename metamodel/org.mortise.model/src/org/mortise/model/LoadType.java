package org.mortise.model;

/** What a job does with the objects that it is asked to load. */
public enum LoadType {
    /** Replaces all rows with those of the source. */
    FULL,
    /** Reads only what has changed, where an object says how, and loads the others in full. */
    INCREMENTAL,
    /** Makes the engine's copy anew from staging, and reads no source. */
    STAGING,
    /** Deletes the rows that {@code retain} and {@code exclude} do not keep. Other objects load from staging. */
    PURGE
}
