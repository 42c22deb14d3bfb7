/** Documents, their snapshots and all concurrency. It must not know any feature or the protocol. */
package mirls.server.workspace;
