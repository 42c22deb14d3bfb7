/**
 * Rules and fixes for statepoints, in MIR and in IR. It must not know where their operands stand;
 * {@code roles} does.
 */
package mirls.passes.statepoint;
