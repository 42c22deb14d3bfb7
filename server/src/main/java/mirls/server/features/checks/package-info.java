/**
 * Hover, navigation, completion and renames in RUN and CHECK lines. It must not know the symbols of
 * IR and MIR other than by their names.
 */
package mirls.server.features.checks;
