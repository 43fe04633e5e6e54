package org.mortise.loader;

import java.util.List;
import org.mortise.model.schema.Table;

/**
 * Why a table cannot start yet.
 *
 * @param byLoadOrder whether the user's load order puts these tables first; otherwise the table reads them
 */
public record Wait(boolean byLoadOrder, List<Table> tables) {}
