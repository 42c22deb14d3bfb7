/**
 * Attachments and named metadata. It knows no machine code, no pass, and nothing of how its rules
 * are run.
 */
package mirls.passes.verify.ir.metadata;
