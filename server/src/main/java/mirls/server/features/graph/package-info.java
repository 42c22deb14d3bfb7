/**
 * A function's control-flow graph, as plain data and as DOT. It must not know the protocol, or
 * where a block is drawn.
 */
package mirls.server.features.graph;
