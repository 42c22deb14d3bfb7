package mirls.grammar.syntax;

import java.util.function.Function;
import org.antlr.v4.runtime.Parser;
import org.antlr.v4.runtime.ParserRuleContext;

/** A rule that matches a whole piece: its index, the tree that it gives, and its method. */
public record StartRule<P extends Parser, T extends ParserRuleContext>(
    int index, Class<T> tree, Function<P, T> invoke) {}
