/**
 * The project files, {@code .mirls.yaml}: finding and reading them, and what they choose for a
 * file.
 *
 * <p>It must not know the protocol or the command line, and nothing in it names a program.
 */
@NullMarked
package mirls.server.project;

import org.jspecify.annotations.NullMarked;
