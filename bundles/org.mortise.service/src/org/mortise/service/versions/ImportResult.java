package org.mortise.service.versions;

import java.util.List;
import java.util.Optional;
import org.mortise.service.SaveResult;

/**
 * @param schemas how the imported schemas now stand
 * @param saved absent where they were left as drafts
 */
public record ImportResult(List<DraftStatus> schemas, Optional<SaveResult> saved) {}
