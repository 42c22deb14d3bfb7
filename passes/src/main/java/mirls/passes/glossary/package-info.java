/**
 * What words and literals mean, mostly from written tables. It must not know where in a file a word
 * stands.
 */
package mirls.passes.glossary;
