package mirls.grammar.ir.parse;

import java.util.Set;
import mirls.grammar.ir.Names;
import mirls.grammar.ir.Opcode;
import mirls.grammar.ir.Vocabulary;

/**
 * Tells what starts at an offset. LLVM ignores line breaks, so a line goes on with the one above
 * unless it clearly starts something new.
 */
final class Starts {
  private static final Set<String> ENTITY_WORDS =
      Set.of("define", "declare", "source_filename", "module", "attributes", "uselistorder_bb");
  private static final Set<String> TAIL_WORDS = Set.of("tail", "musttail", "notail");

  private final Characters text;

  Starts(Characters text) {
    this.text = text;
  }

  /** Whether this can only be a top-level entity. */
  boolean entity(int offset) {
    char first = text.at(offset);
    if (Characters.isLetter(first)) {
      String word = wordAt(offset);
      if (word.equals("target")) {
        return text.at(text.skipTrivia(offset + word.length())) != '(';
      }
      return ENTITY_WORDS.contains(word);
    }
    if (first == '%') {
      int defined = afterEquals(offset);
      return defined >= 0 && text.isWord(defined, "type");
    }
    return (first == '@' || first == '!' || first == '$' || first == '^')
        && afterEquals(offset) >= 0;
  }

  /** Whether this is {@code %name =}, whatever follows. */
  boolean assignment(int offset) {
    return text.at(offset) == '%' && afterEquals(offset) >= 0;
  }

  /** Whether this can only be an instruction, a debug record or a block's label. */
  boolean statement(int offset) {
    if (text.at(offset) == '%') {
      int defined = afterEquals(offset);
      return defined >= 0 && opcode(defined);
    }
    if (text.at(offset) == '#') {
      return Characters.isLetter(text.at(offset + 1));
    }
    int label = labelEnd(offset);
    return label < 0 ? opcode(offset) : !looksLikeField(label);
  }

  /** The end of the label that starts here, or -1. */
  int labelEnd(int offset) {
    int end = text.nameEnd(offset);
    return end > offset && text.at(end) == ':' ? end + 1 : -1;
  }

  /** Whether this is a word that goes on with nothing, such as a misspelt opcode. */
  boolean strayWord(int offset) {
    if (!Characters.isLetter(text.at(offset))) {
      return false;
    }
    String word = wordAt(offset);
    boolean integerType = (word.startsWith("i") || word.startsWith("b")) && Names.isNumbered(word);
    return !integerType && !Vocabulary.isKnown(word) && Opcode.named(word).isEmpty();
  }

  /** Whether what ends here leaves an opcode to come. */
  boolean awaitsOpcode(int end) {
    String word = text.wordBefore(end);
    return TAIL_WORDS.contains(word) || word.equals("atomicrmw") || word.equals("volatile") || word.equals("elementwise");
  }

  private boolean opcode(int offset) {
    String word = wordAt(offset);
    if (Opcode.named(word).isEmpty()) {
      return TAIL_WORDS.contains(word);
    }
    // A constant expression has the same keyword and flags, and then a parenthesis.
    int next = offset;
    Set<String> flags = Vocabulary.of(word);
    do {
      next = skipBlanks(text.nameEnd(next));
    } while (flags.contains(wordAt(next)) && !text.isWord(next, "addrspace") && isBareFlag(next));
    return text.at(next) != '(' && !text.isWord(next, "inrange");
  }

  private boolean isBareFlag(int offset) {
    String word = wordAt(offset);
    return !Vocabulary.of("result").contains(word)
        && !Vocabulary.of("ordering").contains(word)
        && !Vocabulary.of("convention").contains(word);
  }

  /**
   * In {@code line: 3} a value follows the colon; after a block's label, a statement or nothing.
   */
  private boolean looksLikeField(int labelEnd) {
    int next = skipBlanks(labelEnd);
    boolean endsLine = Characters.isLineBreak(text.at(next)) || text.at(next) == ';';
    return !endsLine && !assignment(next) && !opcode(next);
  }

  /** Where the text after {@code name =} starts, or -1. */
  private int afterEquals(int sigil) {
    int equals = text.skipTrivia(text.nameEnd(sigil + 1));
    return text.at(equals) == '=' ? text.skipTrivia(equals + 1) : -1;
  }

  private int skipBlanks(int offset) {
    int next = offset;
    while (text.at(next) == ' ' || text.at(next) == '\t') {
      next++;
    }
    return next;
  }

  /** The keyword here; a label is none. */
  private String wordAt(int offset) {
    if (!Characters.isLetter(text.at(offset))) {
      return "";
    }
    int end = text.nameEnd(offset);
    return text.at(end) == ':' ? "" : text.slice(offset, end);
  }
}
