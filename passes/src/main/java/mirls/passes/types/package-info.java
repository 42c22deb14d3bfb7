/** What IR types mean in a module: equality, sizes, results. It must not know control flow. */
package mirls.passes.types;
