/**
 * Says what the word at an offset means: a keyword, an attribute, a type, a literal or a name. It
 * must not know how that is shown, nor look at the disk.
 */
package mirls.passes.describe;
