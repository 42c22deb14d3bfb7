package mirls.passes.verify.ir.names;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import mirls.grammar.ir.Names;
import mirls.grammar.ir.Operand;
import mirls.grammar.ir.Signature;
import mirls.grammar.ir.Value;
import mirls.grammar.text.Edit;
import mirls.grammar.text.Placed;
import mirls.grammar.text.SourceText;
import mirls.grammar.text.Span;
import mirls.grammar.text.Word;
import mirls.passes.check.Fix;
import mirls.passes.flow.Contents;
import mirls.passes.flow.IrFlow;
import mirls.passes.flow.Local;
import mirls.passes.flow.Site;
import mirls.passes.flow.Use;
import mirls.passes.scope.IrScope;

/**
 * Numbers a function's values and blocks from 0 without gaps. Where a number is defined twice, each
 * use goes to the nearest definition above it.
 *
 * <pre>
 * before: %1 = add ...;  %1 = mul %1, 2;  ret %1
 * after:  %1 = add ...;  %2 = mul %1, 2;  ret %2
 * </pre>
 */
public final class Renumber {
  private static final String TITLE = "Renumber the values and blocks of this function";

  /** Or a comment or a string, so that those are passed over. */
  private static final Pattern BLOCK_ADDRESS =
      Pattern.compile(
          ";.*|\"[^\"\\n]*\"|blockaddress\\s*\\(\\s*(@\"[^\"]*\"|@[-\\w$.]+)\\s*,\\s*(%\\d+)");

  private record Renamed(Local local, String name) {}

  private Renumber() {}

  public static List<Fix> offer(IrScope scope, int offset) {
    Signature signature = scope.signature();
    boolean onName = signature != null && scope.entity().span(signature.name()).touches(offset);
    return onName && !edits(scope).isEmpty()
        ? fixes(scope).stream().map(fix -> new Fix(TITLE, fix.edits())).toList()
        : List.of();
  }

  static List<Fix> fixes(IrScope scope) {
    IrFlow flow = IrFlow.of(scope);
    if (!flow.isWhole() || hasUndefinedNumber(scope)) {
      return List.of();
    }
    Fix fix = new Fix(TITLE, () -> edits(scope));
    Set<List<Object>> seen = new HashSet<>();
    boolean guesses =
        !flow.locals().stream().allMatch(it -> seen.add(List.of(it.name(), it.isBlock())));
    return List.of(guesses ? fix : fix.preferred());
  }

  /** Such a use would come to mean whichever value gets its number. */
  private static boolean hasUndefinedNumber(IrScope scope) {
    IrFlow flow = IrFlow.of(scope);
    long count = flow.locals().stream().map(Local::name).filter(Names::isNumbered).count();
    return flow.sites().stream()
        .flatMap(
            site ->
                Stream.concat(
                    site.uses().stream().map(Use::name),
                    site.instruction().blocks().stream().map(Word::text)))
        .anyMatch(
            name ->
                Names.isNumbered(name) && Names.number(name) < count && flow.local(name) == null);
  }

  private static List<Edit> edits(IrScope scope) {
    IrFlow flow = IrFlow.of(scope);
    Map<String, List<Renamed>> byOldName = new HashMap<>();
    List<Edit> edits = new ArrayList<>();
    int next = 0;
    for (Local local : flow.locals()) {
      if (Names.isNumbered(local.name())) {
        String name = "%" + next++;
        byOldName
            .computeIfAbsent(local.name(), key -> new ArrayList<>())
            .add(new Renamed(local, name));
        if (local.isWritten() && !name.equals(local.name())) {
          edits.add(new Edit(local.span(), local.isBlock() ? name.substring(1) : name, TITLE));
        }
      }
    }
    for (Placed<Operand> operand : Contents.of(scope).operands()) {
      if (operand.node().value() instanceof Value.Local used) {
        retarget(used.name(), operand.span(used), false, byOldName).ifPresent(edits::add);
      }
    }
    for (Site site : flow.sites()) {
      site.instruction()
          .blocks()
          .forEach(
              block ->
                  retarget(block.text(), site.span(block), true, byOldName).ifPresent(edits::add));
    }
    for (Span use : addressedBlocks(scope)) {
      retarget(scope.source().slice(use), use, true, byOldName).ifPresent(edits::add);
    }
    return edits;
  }

  /** LLVM takes a block's number in a {@code blockaddress} only up to the end of its function. */
  private static List<Span> addressedBlocks(IrScope scope) {
    String function = Objects.requireNonNull(scope.signature()).name().text();
    SourceText source = scope.source();
    return BLOCK_ADDRESS
        .matcher(source.content())
        .region(0, scope.entity().span().end())
        .results()
        .filter(it -> it.group(1) != null && Names.canonical(it.group(1)).equals(function))
        .map(it -> new Span(it.start(2), it.end(2)))
        .toList();
  }

  private static Optional<Edit> retarget(
      String old, Span use, boolean block, Map<String, List<Renamed>> byOldName) {
    List<Renamed> all = byOldName.getOrDefault(old, List.of());
    List<Renamed> fitting =
        all.size() == 1 ? all : all.stream().filter(it -> it.local.isBlock() == block).toList();
    return fitting.stream()
        .filter(it -> endOf(it.local) < use.start())
        .reduce((above, nearer) -> nearer)
        .or(() -> fitting.stream().findFirst())
        .filter(it -> !it.name.equals(old))
        .map(it -> new Edit(use, it.name, TITLE));
  }

  private static int endOf(Local local) {
    return local.site() == null ? local.span().end() : local.site().placed().span().end();
  }
}
