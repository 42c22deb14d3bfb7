package mirls.server.features.extract;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import mirls.grammar.ir.Attribute;
import mirls.grammar.ir.Entity;
import mirls.grammar.ir.IrModule;
import mirls.grammar.ir.Names;
import mirls.grammar.ir.Operand;
import mirls.grammar.ir.Signature;
import mirls.grammar.ir.Value;
import mirls.grammar.ir.Vocabulary;
import mirls.grammar.text.Placed;
import mirls.passes.flow.MirFlow;
import mirls.passes.scope.MirScope;
import mirls.passes.tables.TargetSpec;

/**
 * The least IR that a listing needs: an empty function with the convention and attributes of the
 * real one, and a declaration for each name. The dump's last module tells what it can.
 */
final class StandInModule {
  /** These are about parameters or a result, which the stand-in lacks. */
  private static final Set<String> UNFIT = Set.of("allocsize", "allockind", "comdat");

  private static final Set<String> OF_DECLARATIONS =
      Set.of(
          "dso_local",
          "hidden",
          "protected",
          "thread_local",
          "addrspace",
          "dllimport",
          "extern_weak");

  private final MirScope scope;
  private final IrModule module;
  private final Preamble preamble;
  private final Optional<Signature> real;
  private final Map<String, Boolean> isCalled = new LinkedHashMap<>();
  private final Map<String, Set<String>> blocks = new LinkedHashMap<>();
  private final Set<String> nodes = new LinkedHashSet<>();

  StandInModule(MirScope scope, IrModule module, Preamble preamble) {
    this.scope = scope;
    this.module = module;
    this.preamble = preamble;
    this.real = module.function(scope.irName());
    blocks.put(scope.irName(), new LinkedHashSet<>());
  }

  /** Returns the name to use. A number would have to follow the one before it. */
  String global(String name, boolean isCallee) {
    isCalled.merge(name, isCallee, Boolean::logicalOr);
    return spelt(name);
  }

  private static String spelt(String name) {
    return Names.isNumbered(name) ? name.charAt(0) + "unnamed." + name.substring(1) : name;
  }

  /** Returns what MIR calls that block of IR. */
  String block(String function, String name) {
    blocks.computeIfAbsent(function, it -> new LinkedHashSet<>()).add(spelt(name));
    return "%ir-block." + spelt(name).substring(1);
  }

  void node(String name) {
    preamble.lacks("the metadata that instructions take, so that is empty");
    nodes.add(name);
  }

  /** Empty for that of C. */
  String convention() {
    return real.flatMap(
            signature ->
                signature.prefixes().stream()
                    .filter(it -> Vocabulary.of("convention").contains(it.name()))
                    .findFirst()
                    .map(it -> textOf(scope.irName(), it)))
        .orElse(MirFlow.of(scope).opcodes().contains("S_ENDPGM") ? "amdgpu_kernel" : "");
  }

  /** Without what the function's attributes say already. */
  TargetSpec withoutOwn(TargetSpec target) {
    String features =
        real.flatMap(it -> module.attribute(it.suffixes(), "\"target-features\""))
            .map(Attribute::argument)
            .orElse("");
    return new TargetSpec(
        target.triple(), target.cpu(), target.attrs().equals(features) ? "" : target.attrs());
  }

  String text(String triple) {
    preamble.lacks(
        real.isPresent()
            ? "the function's IR at this point, so nothing here refers to that"
            : "the function's IR, convention and attributes");
    List<String> parts = new ArrayList<>();
    if (triple.matches("[\\w.-]+")) {
      parts.add("target triple = \"" + triple + "\"\n");
    }
    String own = header();
    blocks.forEach(
        (function, labels) ->
            parts.add(
                (function.equals(scope.irName()) ? own : "define void " + spelt(function) + "()")
                    + " {\n  unreachable\n"
                    + labels.stream()
                        .map(it -> it.substring(1) + ":\n  unreachable\n")
                        .collect(Collectors.joining())
                    + "}\n"));
    parts.add(
        isCalled.keySet().stream()
            .filter(it -> !blocks.containsKey(it))
            .map(this::declaration)
            .collect(Collectors.joining()));
    parts.add(addresses());
    String attributes = attributes();
    parts.add(attributes.isEmpty() ? "" : "attributes #0 = { " + attributes + " }\n");
    parts.add(nodes.stream().map(it -> it + " = !{}\n").collect(Collectors.joining()));
    return parts.stream().filter(it -> !it.isEmpty()).collect(Collectors.joining("\n"));
  }

  /** LLVM asks that something uses the address of a block that has it taken. */
  private String addresses() {
    List<String> addresses =
        blocks.getOrDefault(scope.irName(), Set.of()).stream()
            .map(it -> "ptr blockaddress(" + scope.irName() + ", " + it + ")")
            .toList();
    return addresses.isEmpty()
        ? ""
        : "@block.addresses = private constant ["
            + addresses.size()
            + " x ptr] ["
            + String.join(", ", addresses)
            + "]\n";
  }

  private String header() {
    StringBuilder header = new StringBuilder("define ");
    header
        .append(convention().isEmpty() ? "" : convention() + " ")
        .append("void ")
        .append(scope.irName());
    header.append(real.filter(Signature::variadic).isPresent() ? "(...)" : "()");
    header.append(attributes().isEmpty() ? "" : " #0");
    real.flatMap(it -> Attribute.find(it.suffixes(), "gc"))
        .ifPresent(gc -> header.append(' ').append(textOf(scope.irName(), gc)));
    Optional<String> personality =
        real.map(it -> it.data().get("personality"))
            .map(Operand::value)
            .flatMap(
                it ->
                    it instanceof Value.Global global
                        ? Optional.of(global.name())
                        : Optional.empty());
    if (personality.isEmpty()
        && MirFlow.of(scope).blocks().stream().anyMatch(it -> it.has("landing-pad"))) {
      boolean hasFunclets =
          MirFlow.of(scope).blocks().stream().anyMatch(it -> it.has("ehfunclet-entry"));
      personality = Optional.of(hasFunclets ? "@__CxxFrameHandler3" : "@__gxx_personality_v0");
    }
    personality.ifPresent(it -> header.append(" personality ptr ").append(global(it, true)));
    return header.toString();
  }

  private String attributes() {
    List<String> words = new ArrayList<>();
    for (Attribute suffix : real.map(Signature::suffixes).orElse(List.of())) {
      if (suffix.isGroup() && module.find(suffix.name()) instanceof Entity.AttributeGroup group) {
        group.attributes().stream()
            .filter(it -> !UNFIT.contains(it.name()))
            .forEach(it -> words.add(textOf(suffix.name(), it)));
      }
    }
    return String.join(" ", words);
  }

  private String declaration(String name) {
    Entity known = module.find(name);
    if (known instanceof Entity.Global global && global.kind() != Entity.Global.Kind.IFUNC) {
      String qualities = qualities(name, global.prefixes());
      String linkage = qualities.contains("extern_weak") ? "" : "external ";
      return spelt(name)
          + " = "
          + linkage
          + qualities
          + (global.kind() == Entity.Global.Kind.CONSTANT ? "constant" : "global")
          + " i8\n";
    }
    if (known instanceof Entity.Declaration function) {
      return "declare "
          + qualities(name, function.signature().prefixes())
          + "void "
          + spelt(name)
          + "()\n";
    }
    return isCalled.getOrDefault(name, false)
        ? "declare void " + spelt(name) + "()\n"
        : spelt(name) + " = external global i8\n";
  }

  /** What decides how code reaches a global. */
  private String qualities(String name, List<Attribute> prefixes) {
    boolean isLocal =
        prefixes.stream()
            .anyMatch(it -> it.name().equals("internal") || it.name().equals("private"));
    return prefixes.stream()
        .filter(
            it ->
                OF_DECLARATIONS.contains(it.name()) && !(isLocal && it.name().equals("dso_local")))
        .map(it -> textOf(name, it) + " ")
        .collect(Collectors.joining("", isLocal ? "dso_local " : "", ""));
  }

  private String textOf(String entity, Attribute part) {
    Placed<Entity> placed = module.definition(entity).orElseThrow();
    return scope.source().slice(placed.span(part));
  }
}
