package org.mortise.service.versions;

import java.util.List;
import org.mortise.dsl.edit.SchemaMerge.Conflict;
import org.mortise.service.versions.Difference.ModelChange;

/**
 * @param incoming what changed from the draft's base to the newest version
 * @param conflicts in which <i>mine</i> is the draft, and <i>theirs</i> the newest version
 */
public record MergePlan(DraftStatus draft, List<ModelChange> incoming, List<Conflict> conflicts) {}
