/**
 * What an editor or the command line shows: an analysis in, plain data out. It keeps no state,
 * starts no thread and knows no protocol.
 */
package mirls.server.features;
