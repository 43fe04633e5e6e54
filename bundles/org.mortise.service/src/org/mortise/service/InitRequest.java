package org.mortise.service;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import org.mortise.model.ServerUrl;
import org.mortise.service.databases.DatabaseOptions;

/**
 * @param source a folder or a file, absolute or relative to the project; or the URL of a database
 * @param schemaName by default, the name of the source
 * @param allText whether to give every column the type text
 */
public record InitRequest(
        String source, Optional<String> schemaName, boolean allText, Charset encoding, DatabaseOptions database) {
    public InitRequest(String source, Optional<String> schemaName, boolean allText, Charset encoding) {
        this(source, schemaName, allText, encoding, DatabaseOptions.NONE);
    }

    public InitRequest with(DatabaseOptions options) {
        return new InitRequest(source, schemaName, allText, encoding, options);
    }

    /** Keeps a password in the URL out of logs. */
    @Override
    public String toString() {
        return "InitRequest[" + ServerUrl.masked(source) + "]";
    }

    public static InitRequest of(String source) {
        return new InitRequest(source, Optional.empty(), false, StandardCharsets.UTF_8);
    }
}
