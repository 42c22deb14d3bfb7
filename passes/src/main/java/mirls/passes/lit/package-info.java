/** What a file's RUN and CHECK lines say about it. Nothing here runs them. */
package mirls.passes.lit;
