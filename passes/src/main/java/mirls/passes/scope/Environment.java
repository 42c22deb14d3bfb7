package mirls.passes.scope;

import mirls.passes.release.Yardstick;

import java.util.List;
import mirls.grammar.file.Language;
import mirls.passes.tables.TargetSpec;

/**
 * What all units of a module share, apart from its symbols. When it changes, no cached finding
 * holds.
 *
 * @param hasIr false for MIR without an IR document
 */
public record Environment(
    Settings settings, Yardstick yardstick, List<TargetSpec> targets, Language language, boolean hasIr) {}
