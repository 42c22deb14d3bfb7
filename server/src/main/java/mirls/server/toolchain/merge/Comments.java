package mirls.server.toolchain.merge;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import mirls.grammar.file.Language;
import mirls.grammar.text.SourceText;
import mirls.grammar.text.Span;

/** Finds the comments of a module, which start with a semicolon in code and a hash in YAML. */
final class Comments {
  private static final Pattern IN_CODE = Pattern.compile("\"[^\"]*\"|(;.*)");
  private static final Pattern IN_YAML = Pattern.compile("'[^']*'|\"[^\"]*\"|(?<!\\S)(#.*)");
  private static final Pattern OPENS_CODE = Pattern.compile("\\s*(---|body\\s*:)\\s*\\|");

  private Comments() {}

  /** In the order of the text. */
  static List<Span> in(SourceText source, Language language) {
    BitSet code = codeLines(source, language);
    List<Span> comments = new ArrayList<>();
    for (int line = 0; line < source.lineCount(); line++) {
      Matcher found =
          (code.get(line) ? IN_CODE : IN_YAML)
              .matcher(source.content())
              .region(source.lineStart(line), source.lineEnd(line));
      while (found.find()) {
        if (found.start(1) >= 0) {
          comments.add(new Span(found.start(), source.lineEnd(line)));
          break;
        }
      }
    }
    return comments;
  }

  /** The lines that are IR or a machine function's body, and so not YAML. */
  static BitSet codeLines(SourceText source, Language language) {
    BitSet code = new BitSet();
    boolean isInBlock = false;
    for (int line = 0; line < source.lineCount(); line++) {
      String text = source.slice(source.line(line));
      isInBlock &= text.isBlank() || text.startsWith(" ");
      code.set(line, language == Language.IR || (isInBlock && !text.matches("\\s*#(?!dbg_).*")));
      isInBlock |= OPENS_CODE.matcher(text).lookingAt();
    }
    return code;
  }
}
