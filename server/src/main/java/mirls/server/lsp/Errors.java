package mirls.server.lsp;

import java.lang.reflect.InvocationTargetException;
import java.util.concurrent.CompletionException;
import java.util.function.Supplier;
import mirls.passes.check.PassRefusal;
import mirls.server.features.RenameRefusal;
import mirls.server.toolchain.ToolFailure;
import mirls.server.workspace.Superseded;
import org.eclipse.lsp4j.jsonrpc.ResponseErrorException;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseError;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseErrorCode;

/** The answers to requests that have no result. */
final class Errors {
  private Errors() {}

  static ResponseErrorException of(ResponseErrorCode code, String message) {
    return new ResponseErrorException(new ResponseError(code, message, null));
  }

  static ResponseErrorException invalidParams(String expected) {
    return of(ResponseErrorCode.InvalidParams, "expected " + expected);
  }

  /** For requests that have no empty result to give for a closed document. */
  static <T> Supplier<T> notOpen(String uri) {
    return () -> {
      throw of(ResponseErrorCode.RequestFailed, uri + " is not open");
    };
  }

  static ResponseError answer(Throwable failure, Session session) {
    Throwable cause = failure.getCause();
    boolean isWrapper =
        failure instanceof CompletionException
            || failure instanceof InvocationTargetException
            || cause instanceof InvocationTargetException;
    if (cause != null && isWrapper) {
      return answer(cause, session);
    }
    if (failure instanceof ResponseErrorException known) {
      return known.getResponseError();
    }
    if (failure instanceof Superseded) {
      return new ResponseError(ResponseErrorCode.ContentModified, failure.getMessage(), null);
    }
    if (failure instanceof PassRefusal
        || failure instanceof RenameRefusal
        || failure instanceof ToolFailure) {
      return new ResponseError(ResponseErrorCode.RequestFailed, failure.getMessage(), null);
    }
    session.failed("a request", failure);
    return new ResponseError(ResponseErrorCode.InternalError, failure.toString(), null);
  }
}
