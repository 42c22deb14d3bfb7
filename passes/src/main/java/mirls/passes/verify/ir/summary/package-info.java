/** The entries of a ThinLTO summary. It must not know what the summarised code does. */
package mirls.passes.verify.ir.summary;
