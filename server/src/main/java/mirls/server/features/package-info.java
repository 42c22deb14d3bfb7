/**
 * What an editor or the command line shows: an analysis in, plain data out. It keeps no state and
 * starts no thread, and must not know the protocol or the command line.
 */
package mirls.server.features;
