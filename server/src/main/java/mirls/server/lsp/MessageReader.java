package mirls.server.lsp;

import com.google.gson.JsonElement;
import com.google.gson.JsonIOException;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import com.google.gson.JsonSyntaxException;
import com.google.gson.Strictness;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import java.io.IOException;
import java.io.Reader;
import java.io.Writer;
import java.util.Map;
import java.util.Optional;
import org.eclipse.lsp4j.jsonrpc.MessageIssueException;
import org.eclipse.lsp4j.jsonrpc.json.JsonRpcMethod;
import org.eclipse.lsp4j.jsonrpc.json.MessageJsonHandler;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.eclipse.lsp4j.jsonrpc.messages.Message;
import org.eclipse.lsp4j.jsonrpc.messages.MessageIssue;
import org.eclipse.lsp4j.jsonrpc.messages.RequestMessage;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseErrorCode;
import org.eclipse.lsp4j.jsonrpc.validation.ReflectiveMessageValidator;

/**
 * Reads a message, and refuses a faulty request with the code that the protocol gives its fault.
 * LSP4J alone answers some of them with another code, and some not at all.
 */
final class MessageReader extends MessageJsonHandler {
  private final ReflectiveMessageValidator requiredFields = new ReflectiveMessageValidator();

  MessageReader(Map<String, JsonRpcMethod> methods) {
    super(methods, gson -> gson.registerTypeAdapterFactory(new AnnotatedEditWriter()));
  }

  @Override
  public Message parseMessage(Reader input) {
    JsonView json = new JsonView(strictJson(input));
    JsonView method = json.at("method");
    boolean isNotification = method.text().isPresent() && !json.keys().contains("id");
    boolean isResponse = json.keys().contains("result") || json.keys().contains("error");
    if (isNotification || (isResponse && !method.exists())) {
      return bound(json);
    }
    if (method.text().isEmpty() || idOf(json).isEmpty()) {
      throw refusal(json, ResponseErrorCode.InvalidRequest, "a request has an id and a method");
    }
    return request(json, method.text().get());
  }

  private static JsonElement strictJson(Reader input) {
    JsonReader reader = new JsonReader(input);
    reader.setStrictness(Strictness.STRICT);
    try {
      // The parser would take an empty text for null.
      var unused = reader.peek();
      JsonElement json = JsonParser.parseReader(reader);
      if (reader.peek() != JsonToken.END_DOCUMENT) {
        throw new JsonSyntaxException("text follows the message");
      }
      return json;
    } catch (JsonParseException | IOException malformed) {
      skipRest(input);
      throw refusal(JsonView.MISSING, ResponseErrorCode.ParseError, "the message is not JSON");
    }
  }

  /** It would be taken for the next message's header. */
  private static void skipRest(Reader input) {
    try {
      input.transferTo(Writer.nullWriter());
    } catch (IOException closed) {
      throw new JsonIOException(closed);
    }
  }

  private Message request(JsonView json, String name) {
    JsonRpcMethod method = getJsonRpcMethod(name);
    if (method == null || method.isNotification()) {
      throw refusal(json, ResponseErrorCode.MethodNotFound, "mirls has no request " + name);
    }
    boolean takesParams = method.getParameterTypes().length > 0;
    try {
      RequestMessage request = (RequestMessage) bound(json);
      if (takesParams && request.getParams() == null) {
        throw new JsonSyntaxException("there are none");
      }
      requiredFields.consume(request);
      return request;
    } catch (RuntimeException wrong) {
      throw refusal(
          json,
          ResponseErrorCode.InvalidParams,
          "wrong parameters for " + name + ": " + reason(wrong));
    }
  }

  private Message bound(JsonView json) {
    Message message = getGson().fromJson(json.element(), Message.class);
    message.setJsonHandler(this);
    return message;
  }

  private static String reason(RuntimeException wrong) {
    Throwable cause = wrong;
    if (wrong instanceof MessageIssueException issues) {
      cause = Optional.<Throwable>ofNullable(issues.getIssues().get(0).getCause()).orElse(wrong);
    }
    while (cause.getCause() != null) {
      cause = cause.getCause();
    }
    // Gson's further lines are advice for programmers.
    return String.valueOf(cause.getMessage()).lines().findFirst().orElse("");
  }

  /** LSP4J answers this with an error, whose id is null if the request has none. */
  private static MessageIssueException refusal(JsonView json, ResponseErrorCode code, String why) {
    RequestMessage request = new RequestMessage();
    idOf(json).ifPresent(request::setRawId);
    return new MessageIssueException(request, new MessageIssue(why, code.getValue()));
  }

  private static Optional<Either<String, Number>> idOf(JsonView json) {
    JsonView id = json.at("id");
    return id.text()
        .map(Either::<String, Number>forLeft)
        .or(() -> id.integer().map(Either::<String, Number>forRight));
  }
}
