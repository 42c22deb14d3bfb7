/** Attachments and named metadata. It must not know machine code or control flow. */
package mirls.passes.verify.ir.metadata;
