package mirls.server.features.navigation;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.TreeSet;
import mirls.grammar.file.Language;
import mirls.grammar.file.ParsedModule;
import mirls.grammar.ir.FunctionDefinition;
import mirls.grammar.ir.Opcode;
import mirls.grammar.ir.Type;
import mirls.grammar.ir.Vocabulary;
import mirls.grammar.text.Token;
import mirls.passes.flow.IrFlow;
import mirls.passes.flow.Local;
import mirls.passes.scope.IrScope;

/** What may be typed in IR. */
record IrCandidates(Cursor cursor, ParsedModule module, Candidates candidates) {
  private static final List<String> TOP_LEVEL =
      List.of(
          "define",
          "declare",
          "attributes",
          "target triple",
          "target datalayout",
          "source_filename",
          "module asm");
  private static final List<String> TYPES =
      List.of(
          "i1",
          "i8",
          "i16",
          "i32",
          "i64",
          "i128",
          "ptr",
          "void",
          "float",
          "double",
          "half",
          "bfloat",
          "label",
          "token",
          "metadata");
  private static final List<String> CONSTANTS =
      List.of("true", "false", "null", "poison", "undef", "zeroinitializer");
  private static final List<String> TAIL_MARKS = List.of("tail", "musttail", "notail");

  void offer() {
    List<String> before = cursor.tokensBefore(Language.IR).stream().map(Token::text).toList();
    Optional<IrScope> body =
        cursor
            .scope()
            .filter(IrScope.class::isInstance)
            .map(IrScope.class::cast)
            .filter(
                it ->
                    it.entity().node() instanceof FunctionDefinition
                        && it.entity().span().start() < cursor.before().start());
    char sigil = cursor.word().isEmpty() ? ' ' : cursor.word().charAt(0);
    switch (sigil) {
      case '%' -> {
        boolean wantsBlock = wantsBlock(before);
        body.ifPresent(function -> locals(IrFlow.of(function), wantsBlock, before.contains("phi")));
        if (!wantsBlock) {
          ModuleCandidates.names(module, sigil, Colour.Kind.TYPE, candidates);
        }
      }
      case '@' -> {
        ModuleCandidates.names(module, sigil, Colour.Kind.GLOBAL, candidates);
        ModuleCandidates.intrinsics(cursor.tables(), candidates);
      }
      case '!', '#', '$' -> ModuleCandidates.names(module, sigil, Colour.Kind.METADATA, candidates);
      default -> words(before, body.isPresent());
    }
  }

  private static boolean wantsBlock(List<String> before) {
    int last = before.size() - 1;
    boolean inIncoming =
        before.contains("phi") && before.lastIndexOf("[") > before.lastIndexOf("]");
    return last >= 0
        && (before.get(last).equals("label") || (inIncoming && before.get(last).equals(",")));
  }

  /** The nearest come first. A phi may take a value from anywhere. */
  private void locals(IrFlow flow, boolean wantsBlock, boolean inPhi) {
    int block =
        flow.locals().stream()
            .filter(it -> it.span().start() < cursor.offset())
            .mapToInt(Local::block)
            .max()
            .orElse(-1);
    List<String> names =
        flow.locals().stream()
            .filter(it -> it.isBlock() == wantsBlock)
            .filter(
                it -> wantsBlock ? inPhi || it.block() > 0 : inPhi || isAvailable(flow, it, block))
            .filter(it -> !it.span().touches(cursor.offset()))
            .sorted(Comparator.comparingInt(it -> Math.abs(it.span().start() - cursor.offset())))
            .map(Local::name)
            .toList();
    candidates.add(
        wantsBlock ? Colour.Kind.BLOCK : Colour.Kind.VALUE,
        "",
        names,
        name ->
            Optional.ofNullable(flow.local(name)).map(Local::type).map(Type::toString).orElse(""));
  }

  private boolean isAvailable(IrFlow flow, Local local, int block) {
    if (local.isParameter() || block < 0) {
      return true;
    }
    if (local.block() == block) {
      return local.span().start() < cursor.before().start();
    }
    return !flow.graph().isReachable(block)
        || flow.graph().dominators().dominates(local.block(), block);
  }

  private void words(List<String> before, boolean inBody) {
    String last = before.isEmpty() ? "=" : before.get(before.size() - 1);
    if (inBody && (last.equals("=") || TAIL_MARKS.contains(last))) {
      candidates.add(Colour.Kind.OPCODE, "instruction", new TreeSet<>(Opcode.keywords()));
      candidates.add(Colour.Kind.KEYWORD, "", TAIL_MARKS);
      return;
    }
    if (before.isEmpty()) {
      candidates.add(Colour.Kind.KEYWORD, "", TOP_LEVEL);
      return;
    }
    if (inBody) {
      before.stream()
          .filter(Opcode.keywords()::contains)
          .findFirst()
          .ifPresent(opcode -> candidates.add(Colour.Kind.KEYWORD, "", Vocabulary.of(opcode)));
    }
    candidates.add(Colour.Kind.TYPE, "type", TYPES);
    candidates.add(Colour.Kind.KEYWORD, "constant", CONSTANTS);
    if (!inBody) {
      candidates.add(Colour.Kind.KEYWORD, "", Vocabulary.of(vocabularyPlace(before)));
    }
  }

  private static String vocabularyPlace(List<String> before) {
    if (before.get(0).equals("attributes")) {
      return "function";
    }
    if (before.get(0).startsWith("@")) {
      return "global-prefix";
    }
    int opened = Collections.frequency(before, "(");
    if (opened > Collections.frequency(before, ")")) {
      return "parameter";
    }
    return opened == 0 ? "function-prefix" : "function-suffix";
  }
}
