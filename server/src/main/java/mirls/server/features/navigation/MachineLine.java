package mirls.server.features.navigation;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import mirls.grammar.file.Language;
import mirls.grammar.mir.RegisterFlag;
import mirls.grammar.text.Span;
import mirls.grammar.text.Token;

/** Finds the parts of a machine instruction among tokens, however little of it is typed. */
final class MachineLine {
  static final List<String> REGISTER_FLAGS =
      Stream.concat(
              Stream.of("implicit-def"),
              Stream.of(RegisterFlag.values()).map(RegisterFlag::keyword))
          .toList();
  static final List<String> INSTRUCTION_FLAGS =
      List.of(
          "frame-setup",
          "frame-destroy",
          "nnan",
          "ninf",
          "nsz",
          "arcp",
          "contract",
          "afn",
          "reassoc",
          "nuw",
          "nsw",
          "nusw",
          "exact",
          "nneg",
          "disjoint",
          "samesign",
          "inbounds",
          "nofpexcept",
          "unpredictable",
          "noconvergent");

  private MachineLine() {}

  /** Whether a dot after a name starts a subregister. After {@code %bb}, the name goes on. */
  static boolean isRegister(String name) {
    return Language.MIR.tokens(name + ".0").size() > 1;
  }

  /** The index of the sign after the definitions, or -1. */
  static int equalsSign(List<Token> tokens) {
    for (int index = 0; index < tokens.size(); index++) {
      if (tokens.get(index).is("=")) {
        return index;
      }
    }
    return -1;
  }

  /** The index of the first token that is neither a definition nor a flag. */
  static int opcodePlace(List<Token> tokens) {
    int index = equalsSign(tokens) + 1;
    while (index < tokens.size() && INSTRUCTION_FLAGS.contains(tokens.get(index).text())) {
      index++;
    }
    return index;
  }

  static Optional<Token> opcode(List<Token> tokens) {
    int index = opcodePlace(tokens);
    return tokens.stream()
        .skip(index)
        .findFirst()
        .filter(it -> it.kind() == Token.Kind.WORD && !REGISTER_FLAGS.contains(it.text()))
        .filter(it -> !it.text().startsWith("bb.") && !it.is("liveins") && !it.is("successors"));
  }

  /** The commas within a span that no bracket encloses. */
  static List<Token> commas(List<Token> tokens, Span span) {
    List<Token> commas = new ArrayList<>();
    int depth = 0;
    for (Token token : tokens) {
      if (token.start() >= span.start() && token.end() <= span.end()) {
        depth += token.nesting();
        if (depth == 0 && token.is(",")) {
          commas.add(token);
        }
      }
    }
    return commas;
  }
}
