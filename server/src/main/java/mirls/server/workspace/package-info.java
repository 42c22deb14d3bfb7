/** Documents, their snapshots and all concurrency. It knows no feature and no protocol. */
package mirls.server.workspace;
