package org.mortise.service.impact;

import java.util.Optional;
import org.mortise.service.JobResult;
import org.mortise.service.SaveResult;

/** @param load absent where nothing needed one */
public record Applied(SaveResult save, Optional<JobResult> load) {}
