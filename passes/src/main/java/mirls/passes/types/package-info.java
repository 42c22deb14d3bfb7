/** What IR types mean in a module: equality, sizes, results. It knows no control flow. */
package mirls.passes.types;
