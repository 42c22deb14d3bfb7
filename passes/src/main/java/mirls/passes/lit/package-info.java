/** What a file's RUN and CHECK lines say about it. It must not know how to run them. */
package mirls.passes.lit;
