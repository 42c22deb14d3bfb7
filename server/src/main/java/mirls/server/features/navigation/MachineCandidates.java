package mirls.server.features.navigation;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BinaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mirls.grammar.file.Language;
import mirls.grammar.file.ParsedModule;
import mirls.grammar.ir.FunctionDefinition;
import mirls.grammar.ir.Vocabulary;
import mirls.grammar.mir.MachineOperand;
import mirls.grammar.text.SourceText;
import mirls.grammar.text.Span;
import mirls.grammar.text.Token;
import mirls.grammar.text.Wording;
import mirls.passes.flow.IrFlow;
import mirls.passes.flow.Local;
import mirls.passes.scope.IrScope;
import mirls.passes.scope.MirScope;
import mirls.passes.tables.Subtarget;
import mirls.passes.tables.Target;
import mirls.passes.verify.mir.yaml.YamlSchema;

/** What may be typed in a machine function. */
record MachineCandidates(Cursor cursor, ParsedModule module, Candidates candidates) {
  /** In a huge function, a short word is completed from this many characters around it. */
  private static final int NEARBY = 100_000;

  private static final int SHORT_WORD = 3;
  private static final Pattern VALUE_OF_KEY = Pattern.compile("([\\w-]+):\\s*['\"]?$");

  void offer(YamlPath path) {
    Optional<MirScope> scope =
        cursor.scope().filter(MirScope.class::isInstance).map(MirScope.class::cast);
    Target target = scope.map(MirScope::target).orElse(cursor.tables().generic());
    String word = cursor.word();
    if (word.matches("[%$].*\\..*")
        && MachineLine.isRegister(word.substring(0, word.indexOf('.')))) {
      candidates.skip(word.indexOf('.') + 1);
      subRegisters(target, "");
    } else if (word.startsWith("%subreg.")) {
      subRegisters(target, "%subreg.");
    } else if (word.startsWith("%ir.") || word.startsWith("%ir-")) {
      scope.ifPresent(this::irLocals);
    } else if (word.startsWith("%")) {
      scope.ifPresent(this::ownNames);
      candidates.add(Colour.Kind.KEYWORD, "", List.of("%ir.", "%ir-block.", "%subreg."));
    } else if (word.startsWith("$")) {
      scope.ifPresent(this::ownNames);
      candidates.add(
          Colour.Kind.PHYSICAL_REGISTER, "no register", List.of(MachineOperand.Register.NONE));
      candidates.add(
          Colour.Kind.PHYSICAL_REGISTER, "$", target.registers().names(), name -> "register");
    } else if (word.startsWith("@")
        && cursor.source().slice(cursor.before()).endsWith("intrinsic(")) {
      ModuleCandidates.intrinsics(cursor.tables(), candidates);
    } else if (word.startsWith("@") || word.startsWith("!")) {
      Colour.Kind kind = word.startsWith("@") ? Colour.Kind.GLOBAL : Colour.Kind.METADATA;
      ModuleCandidates.names(module, word.charAt(0), kind, candidates);
    } else if (path.isBody()) {
      words(
          target,
          scope.flatMap(it -> it.subtargets().stream().findFirst()),
          cursor.tokensBefore(Language.MIR));
    } else {
      yaml(target, path);
    }
  }

  private void subRegisters(Target target, String prefix) {
    candidates.add(
        Colour.Kind.PROPERTY,
        prefix,
        target.subRegisterIndices().names(),
        name -> "subregister index");
  }

  private void classes(Target target) {
    candidates.add(Colour.Kind.TYPE, "register bank", target.registerBanks().names());
    candidates.add(Colour.Kind.TYPE, "register class", target.registerClasses().names());
  }

  private void irLocals(MirScope scope) {
    for (IrScope function :
        cursor.occurrences().irFunction(module, scope.irName()).stream().toList()) {
      Map<Boolean, List<String>> byIsBlock =
          IrFlow.of(function).locals().stream()
              .collect(
                  Collectors.partitioningBy(
                      Local::isBlock,
                      Collectors.mapping(it -> it.name().substring(1), Collectors.toList())));
      boolean blocks = cursor.word().startsWith("%ir-");
      candidates.add(
          blocks ? Colour.Kind.BLOCK : Colour.Kind.VALUE,
          blocks ? "%ir-block." : "%ir.",
          byIsBlock.getOrDefault(blocks, List.of()),
          name -> "");
    }
  }

  /** The function's registers, blocks and slots, nearest first, each with the line that has it. */
  private void ownNames(MirScope scope) {
    Map<String, Occurrence> nearest = new HashMap<>();
    Comparator<Occurrence> byDistance =
        Comparator.comparingInt(it -> Math.abs(it.span().start() - cursor.offset()));
    Comparator<Occurrence> definitionsFirst =
        Comparator.comparing(Occurrence::role).thenComparing(byDistance);
    Span function = scope.placed().span();
    boolean isNarrowed = function.length() > 2 * NEARBY;
    Span range = function;
    if (isNarrowed) {
      candidates.markPartial();
      range =
          cursor.word().length() > SHORT_WORD
              ? function
              : new Span(cursor.offset() - NEARBY, cursor.offset() + NEARBY);
    }
    Occurrences.forEach(
        scope,
        range,
        isNarrowed ? cursor.word().substring(1) : "",
        it -> {
          Symbol symbol = it.symbol();
          boolean isOwn = !symbol.owner().isEmpty() && symbol.kind() != Symbol.Kind.LOCAL;
          boolean exists =
              it.role() != Occurrence.Role.USE || symbol.kind() == Symbol.Kind.PHYSICAL_REGISTER;
          if (isOwn
              && exists
              && symbol.name().charAt(0) == cursor.word().charAt(0)
              && !it.span().touches(cursor.offset())) {
            nearest.merge(symbol.name(), it, BinaryOperator.minBy(definitionsFirst));
          }
        });
    SourceText source = cursor.source();
    candidates.add(
        cursor.word().startsWith("$") ? Colour.Kind.PHYSICAL_REGISTER : Colour.Kind.VALUE,
        "",
        nearest.values().stream().sorted(byDistance).map(it -> it.symbol().name()).toList(),
        name -> {
          int line = source.lineOf(Objects.requireNonNull(nearest.get(name)).span().start());
          return Wording.shorten(source.slice(source.line(line)).strip());
        });
  }

  private void words(Target target, Optional<Subtarget> subtarget, List<Token> before) {
    int count = before.size();
    String last = count == 0 ? "" : before.get(count - 1).text();
    String call = openCall(before);
    if (last.equals(":")) {
      if (count > 1 && before.get(count - 2).text().startsWith("%")) {
        classes(target);
      }
    } else if (call.equals("target-flags")) {
      candidates.add(Colour.Kind.KEYWORD, "target flag", target.directFlags().names());
      candidates.add(Colour.Kind.KEYWORD, "target flag", target.bitmaskFlags().names());
    } else if (call.equals("intpred") || call.equals("floatpred")) {
      candidates.add(
          Colour.Kind.KEYWORD,
          "predicate",
          Vocabulary.of(call.equals("intpred") ? "integer-predicate" : "float-predicate"));
    } else if (MachineLine.opcodePlace(before) == count) {
      if (count == 0) {
        candidates.add(Colour.Kind.KEYWORD, "", List.of("liveins:", "successors:"));
      }
      candidates.add(
          Colour.Kind.OPCODE,
          "",
          target.opcodes().names(),
          name -> MachineSignature.summary(target.opcodes().get(name), subtarget));
      candidates.add(
          Colour.Kind.KEYWORD, "flag", count == 0 ? MachineLine.REGISTER_FLAGS : List.of());
      candidates.add(Colour.Kind.KEYWORD, "flag", MachineLine.INSTRUCTION_FLAGS);
    } else if (call.isEmpty()) {
      candidates.add(Colour.Kind.KEYWORD, "flag", MachineLine.REGISTER_FLAGS);
      candidates.add(
          Colour.Kind.PHYSICAL_REGISTER, "register mask", target.registerMasks().names());
    }
  }

  /** The token before the parenthesis that is still open, if one is. */
  private static String openCall(List<Token> tokens) {
    for (int index = tokens.size() - 1; index > 0 && !tokens.get(index).is(")"); index--) {
      if (tokens.get(index).is("(")) {
        return tokens.get(index - 1).text();
      }
    }
    return "";
  }

  private void yaml(Target target, YamlPath path) {
    Matcher valueOf = VALUE_OF_KEY.matcher(cursor.source().slice(cursor.before()));
    String section = path.keys().isEmpty() ? "" : path.keys().get(path.keys().size() - 1);
    if (!valueOf.find()) {
      candidates.add(
          Colour.Kind.PROPERTY,
          "",
          YamlSchema.keysOf(section).stream().map(key -> key + ":").toList());
    } else if (valueOf.group(1).equals("class")) {
      classes(target);
    } else if (valueOf.group(1).equals("name") && path.keys().isEmpty()) {
      List<String> functions =
          module.ir().all(FunctionDefinition.class).stream()
              .flatMap(function -> Stream.ofNullable(function.node().name()))
              .map(name -> name.text().substring(1))
              .toList();
      candidates.add(Colour.Kind.FUNCTION, "function", functions);
    } else {
      candidates.add(Colour.Kind.KEYWORD, "", YamlSchema.valuesOf(section, valueOf.group(1)));
    }
  }
}
