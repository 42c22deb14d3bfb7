package mirls.passes.lit;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import mirls.grammar.lit.SedScript;
import mirls.grammar.text.Edit;
import mirls.grammar.text.Limits;
import mirls.grammar.text.SourceText;
import mirls.grammar.text.Span;
import org.jspecify.annotations.Nullable;

/** A file after the replacements of a variant, and the way from a place in it back to the file. */
public final class RewrittenText {
  /** For each replacement, the last first: its edits, by where their texts start afterwards. */
  private final Deque<TreeMap<Integer, Edit>> steps = new ArrayDeque<>();

  private SourceText source;

  private RewrittenText(SourceText source) {
    this.source = source;
  }

  /** Empty if the text grows out of all proportion. */
  public static Optional<RewrittenText> of(SourceText original, Rewrites.Variant variant) {
    RewrittenText text = new RewrittenText(original);
    long longest = Math.min(Limits.FILE_SIZE, 8L * original.length() + 4096);
    for (SedScript.Replacement replacement : variant.replacements()) {
      int end = variant.range().end() + text.source.length() - original.length();
      List<Edit> edits = replacement.edits(text.source, new Span(variant.range().start(), end));
      if (text.source.length() + (long) edits.size() * replacement.text().length() > longest) {
        return Optional.empty();
      }
      text.apply(edits);
    }
    return Optional.of(text);
  }

  public SourceText source() {
    return source;
  }

  /** A span that touches a replacement covers all that was replaced. */
  public Span original(Span span) {
    Span result = span;
    for (TreeMap<Integer, Edit> step : steps) {
      int start = before(step.floorEntry(result.start()), result.start(), false);
      result =
          new Span(
              start, Math.max(start, before(step.lowerEntry(result.end()), result.end(), true)));
    }
    return result;
  }

  private void apply(List<Edit> edits) {
    TreeMap<Integer, Edit> step = new TreeMap<>();
    int growth = 0;
    for (Edit edit : edits) {
      step.put(edit.span().start() + growth, edit);
      growth += edit.replacement().length() - edit.span().length();
    }
    steps.push(step);
    source = new SourceText(Edit.apply(source.content(), edits));
  }

  private static int before(Map.@Nullable Entry<Integer, Edit> last, int offset, boolean isEnd) {
    if (last == null) {
      return offset;
    }
    Span old = last.getValue().span();
    int beyond = offset - last.getKey() - last.getValue().replacement().length();
    return beyond >= 0 ? old.end() + beyond : isEnd ? old.end() : old.start();
  }
}
