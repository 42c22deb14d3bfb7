package mirls.server.features.tidy;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import mirls.grammar.ir.Entity;
import mirls.grammar.ir.FunctionDefinition;
import mirls.grammar.ir.Signature;
import mirls.grammar.text.Edit;
import mirls.grammar.text.Placed;
import mirls.grammar.text.SourceText;

/** Removes the IR document. LLVM then makes up a {@code void ()} for each machine function. */
record WholeIr(TestModule module, List<MachineNeeds> functions) {

  /** Whether what is left is those very functions in their order, and says nothing more. */
  boolean isAsGoodAsNone(List<Placed<Entity>> unused, Predicate<Placed<Entity>> isEmptied) {
    Set<Integer> gone = unused.stream().map(it -> it.span().start()).collect(Collectors.toSet());
    List<String> defined = new ArrayList<>();
    for (Placed<Entity> entity : module.parsed().ir().all(Entity.class)) {
      if (entity.node() instanceof FunctionDefinition function) {
        Signature signature = function.signature();
        if (signature == null
            || !isPlain(signature)
            || !(IdleBodies.isEmpty(function) || isEmptied.test(entity))
            || defined.size() == functions.size()
            || !takesAnyBody(functions.get(defined.size()), isEmptied.test(entity))) {
          return false;
        }
        defined.add(signature.name().text());
      } else if (!gone.contains(entity.span().start()) && !isOverridden(entity.node())) {
        return false;
      }
    }
    return defined.equals(functions.stream().map(MachineNeeds::function).toList());
  }

  /** Without IR, a function cannot name another, which LLVM may not have made up yet. */
  private static boolean takesAnyBody(MachineNeeds needs, boolean isEmptied) {
    return !needs.needsBody()
        && !needs.hasBlockAddress()
        && (isEmptied || needs.blockNames().isEmpty())
        && needs.names().stream().noneMatch(name -> name.startsWith("@"));
  }

  /** Backends read the parameters, the result and every attribute. */
  private static boolean isPlain(Signature signature) {
    return signature.prefixes().isEmpty()
        && signature.suffixes().isEmpty()
        && signature.data().isEmpty()
        && signature.attachments().isEmpty()
        && signature.type().toString().equals("void ()");
  }

  /** llc puts its target's layout in place of the module's. */
  private boolean isOverridden(Entity entity) {
    return entity instanceof Entity.Property property
        && switch (property.name().text()) {
          case "datalayout", "source_filename" -> true;
          case "triple" ->
              !module.readings().isEmpty()
                  && module.readings().stream().allMatch(it -> it.command().has("mtriple"));
          default -> false;
        };
  }

  /** Empty unless the document lies between markers that have their lines to themselves. */
  Optional<Edit> removal() {
    SourceText source = module.source();
    IrLines lines = new IrLines(source);
    List<Placed<Entity>> entities = module.parsed().ir().all(Entity.class);
    int top = source.lineOf(module.parsed().range().start());
    int first = source.lineOf(entities.get(0).span().start());
    while (first > top && !lines.text(first).startsWith("---")) {
      first--;
    }
    int end = source.lineOf(entities.get(entities.size() - 1).span().end()) + 1;
    while (end < source.lineCount() && lines.text(end).matches("(?:[\\s#].*)?")) {
      end++;
    }
    String closer = end < source.lineCount() ? lines.text(end).strip() : "";
    return lines.text(first).matches("--- +\\|\\s*")
            && (closer.equals("...") || closer.equals("---"))
        ? Optional.of(
            lines.removeDocument(
                first, closer.equals("...") ? end : end - 1, "LLVM makes up these functions"))
        : Optional.empty();
  }
}
