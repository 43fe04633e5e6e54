package org.mortise.service.versions;

/** The content of a file that is exported or imported. */
public record NamedFile(String name, byte[] content) {}
