package org.mortise.cli.command;

import java.util.List;
import java.util.Optional;
import org.mortise.service.versions.RevisionId;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;

/** The words after a command about versions: a schema, which may be left out, and then revisions. */
record Operands(String schema, List<RevisionId> revisions) {
    static final String REVISION = "a version's number, a draft revision such as d7, `saved` or `draft`";

    /** A first word that reads as a revision names a schema only if all the revisions follow. */
    static Operands of(List<String> words, int mostRevisions, CommandSpec spec) {
        boolean named = !words.isEmpty()
                && (words.size() > mostRevisions
                        || RevisionId.parse(words.getFirst()).isEmpty());
        List<RevisionId> revisions = words.stream()
                .skip(named ? 1 : 0)
                .map(word -> RevisionId.parse(word)
                        .orElseThrow(
                                () -> new ParameterException(spec.commandLine(), "'" + word + "' is not " + REVISION)))
                .toList();
        return new Operands(named ? words.getFirst() : "", revisions);
    }

    Optional<RevisionId> revision(int index) {
        return revisions.stream().skip(index).findFirst();
    }
}
