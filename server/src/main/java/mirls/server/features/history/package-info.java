/**
 * What each pass in a dump did to each function and instruction. It compares lines of text, and
 * parses nothing. It must not know the protocol, or whether the whole log is in memory.
 */
package mirls.server.features.history;
