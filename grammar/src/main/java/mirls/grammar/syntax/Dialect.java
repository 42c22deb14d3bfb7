package mirls.grammar.syntax;

import java.util.Map;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import org.antlr.v4.runtime.Parser;
import org.antlr.v4.runtime.TokenStream;

/**
 * One of the two grammars, with what it takes to explain its errors.
 *
 * @param phrases what to call a rule or token in "expected ..."; an empty phrase keeps an optional
 *     part out of the message
 * @param complaints the message for each token that the lexer makes of faulty text
 * @param depthChange by token type: how far it leads into or out of a nested construct
 */
public record Dialect<P extends Parser>(
    LexerTable lexer,
    Function<TokenStream, P> parser,
    Map<String, String> phrases,
    Map<Integer, String> complaints,
    IntUnaryOperator depthChange) {}
