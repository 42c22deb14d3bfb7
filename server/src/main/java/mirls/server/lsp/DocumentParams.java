package mirls.server.lsp;

import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.jspecify.annotations.Nullable;

/** The parameters of the {@code mirls/} requests; only {@code mirls/runPass} names a pass. */
record DocumentParams(@Nullable TextDocumentIdentifier textDocument, @Nullable String pass) {
  String uri() {
    if (textDocument == null || textDocument.getUri() == null) {
      throw Errors.invalidParams("a textDocument");
    }
    return textDocument.getUri();
  }

  String requiredPass() {
    if (pass == null) {
      throw Errors.invalidParams("a pass");
    }
    return pass;
  }
}
