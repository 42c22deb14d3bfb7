/** Addresses and encoded immediates of single backends. It must not know which values are legal. */
package mirls.passes.roles.backend;
