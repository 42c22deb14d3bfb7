package mirls.server.toolchain.merge;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import mirls.grammar.text.Span;

/** Keeps, changes, moves, adds and removes the user's statements as the pass did LLVM's. */
final class BodyMerge {
  private final FunctionVersions function;
  private final Rewriter rewriter;
  private final Versions<List<Line>> lines;
  private final List<String> oldTexts;
  private final List<String> newTexts;
  private final Map<Integer, Integer> toUser;
  private final Map<Integer, Integer> toAfter;
  private final Outdated outdated;
  private final Indentation indentation;
  private final Insertions insertions;

  /** From a statement after the pass to the one before it that the user's text has too. */
  private final Map<Integer, Integer> origins = new HashMap<>();

  /** The statements before the pass that lose their place in the user's text, by their gist. */
  private final Map<String, Deque<Integer>> displaced = new HashMap<>();

  /** How the user spells each statement that LLVM printed, for the copies that a pass makes. */
  private final Map<String, Integer> spellings = new HashMap<>();

  /** For the user's blocks, the last line of successors or live-ins that stays though unprinted. */
  private final Map<Integer, Integer> prologueEnds = new HashMap<>();

  BodyMerge(FunctionVersions function, Rewriter rewriter) {
    this.function = function;
    this.rewriter = rewriter;
    this.lines = function.parts().map(Outline.Part::lines);
    this.oldTexts = lines.before().stream().map(line -> function.before(line.span())).toList();
    this.newTexts = lines.after().stream().map(line -> function.after(line.span())).toList();
    this.toUser = LinePairs.ofPrint(lines.before(), lines.user());
    this.toAfter = LinePairs.ofPass(lines.before(), oldTexts, lines.after(), newTexts);
    this.outdated = new Outdated(lines, oldTexts, newTexts, toAfter);
    this.indentation = new Indentation(function, toUser);
    this.insertions = new Insertions(lines.user(), indentation, rewriter);
  }

  void run() {

    Set<Integer> implied = new HashSet<>();
    for (int old = 0; old < oldTexts.size(); old++) {
      Integer next = toAfter.get(old);
      if (toUser.containsKey(old) && !isReprinted()) {
        spellings.putIfAbsent(LinePairs.gist(oldTexts.get(old)), old);
      }
      if (next != null && toUser.containsKey(old)) {
        origins.put(next, old);
      } else if (toUser.containsKey(old)) {
        displaced
            .computeIfAbsent(LinePairs.gist(oldTexts.get(old)), key -> new ArrayDeque<>())
            .add(old);
      } else if (next != null && !isReprinted() && oldTexts.get(old).equals(newTexts.get(next))) {
        implied.add(next);
      }
    }
    removeUnprinted();
    write(implied);
    displaced.values().forEach(left -> left.forEach(old -> rewriter.remove(written(old).span())));
  }

  /** What LLVM does not print, such as successors that it can guess, may no longer be true. */
  private void removeUnprinted() {
    Set<Integer> printed = new HashSet<>(toUser.values());
    for (int at = 0; at < lines.user().size(); at++) {
      Line line = lines.user().get(at);
      if (!printed.contains(at) && (isReprinted() || outdated.describesOldBlock(line))) {
        rewriter.remove(line.span());
      } else if (!printed.contains(at) && line.describesBlock()) {
        prologueEnds.merge(line.block(), at, Math::max);
      }
    }
  }

  /** Goes through the statements after the pass, but for those that the user may leave out. */
  private void write(Set<Integer> implied) {
    int last = -1;
    for (int next = 0; next < newTexts.size(); next++) {
      Integer old = origins.get(next);
      if (old != null) {
        last = Math.max(last, Objects.requireNonNull(toUser.get(old)));
        last = Math.max(last, prologueEnds.getOrDefault(written(old).block(), -1));
        keep(old, next);
      } else if (!implied.contains(next)) {
        insert(next, last);
      }
    }
  }

  private void keep(int old, int next) {
    Span place = written(old).span();
    String own = function.words().rename(written(old).text(), function.numbers().user());
    String printed = rewriter.fitted(newTexts.get(next), place);
    rewriter.replace(place, merged(own, old, next, printed));
    indentation.follow(place, lines.before().get(old), lines.after().get(next), rewriter);
  }

  private String merged(String own, int old, int next, String printed) {
    String merged = printed;
    if (oldTexts.get(old).equals(newTexts.get(next)) && !isReprinted()) {
      merged = own;
    } else if (function.effort().level() == Effort.Level.WORDS) {
      merged = WordMerge.of(function.words(), new Versions<>(own, oldTexts.get(old), printed));
    }
    return outdated.statesOldClass(merged) ? printed : merged;
  }

  /** In the user's spelling, if the pass moved or copied it. A comment within it is not copied. */
  private void insert(int next, int last) {
    String text = newTexts.get(next);
    String gist = LinePairs.gist(text);
    Integer moved = displaced.getOrDefault(gist, new ArrayDeque<>()).peek();
    Integer model = moved != null ? moved : spellings.get(gist);
    if (model != null && !written(model).text().contains(";")) {
      Span span = written(model).span();
      String own =
          function
              .words()
              .rename(function.texts().user().outdented(span), function.numbers().user());
      text = merged(own, model, next, text);
      if (moved != null) {
        Objects.requireNonNull(displaced.get(gist)).remove();
        text += rewriter.takeAway(span);
      }
    }
    insertions.add(lines.after().get(next), text, last);
  }

  private Line written(int old) {
    return lines.user().get(Objects.requireNonNull(toUser.get(old)));
  }

  private boolean isReprinted() {
    return function.effort().isWholeFunction();
  }
}
