package mirls.passes.scope;

import java.util.List;
import mirls.grammar.file.Language;
import mirls.passes.release.Yardstick;
import mirls.passes.tables.ModuleReader;
import mirls.passes.tables.TargetSpec;

/**
 * What all units of a module share, apart from its symbols. When it changes, no cached finding
 * holds.
 *
 * @param hasIr false for MIR without an IR document
 * @param isDumped whether the module is a section of a dump, which may lack what it names
 * @param isListing whether the machine code is from a dump, which holds less than MIR does
 */
public record Environment(
    Settings settings,
    Yardstick yardstick,
    List<TargetSpec> targets,
    List<ModuleReader> readers,
    Language language,
    boolean hasIr,
    boolean isDumped,
    boolean isListing) {}
