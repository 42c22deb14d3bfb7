package mirls.passes.roles.explain;

import java.util.List;
import java.util.regex.Pattern;
import mirls.grammar.mir.MachineOperand;
import mirls.grammar.text.Placed;
import mirls.passes.glossary.Glossary;
import mirls.passes.scope.MirScope;

/** Tells what a flag of an instruction or of a register means. */
final class FlagNotes {
  static final Glossary TABLE = new Glossary(FlagNotes.class, "machine-flags.txt");

  private static final Pattern WORD = Pattern.compile("[a-z-]+");

  private FlagNotes() {}

  static List<String> ofInstruction(String flag) {
    return note("instruction", flag);
  }

  /** Of the flag at an offset, if there is one. */
  static List<String> ofRegister(
      MirScope scope, Placed<MachineOperand.Register> placed, int offset) {
    MachineOperand.Register register = placed.node();
    String side = register.isDef() ? "def" : "use";
    return WORD.matcher(scope.source().content())
        .region(placed.span().start(), placed.span(register.nameWord()).start())
        .results()
        .filter(word -> word.start() <= offset && offset <= word.end())
        .flatMap(word -> note(side, word.group()).stream())
        .toList();
  }

  private static List<String> note(String place, String flag) {
    return TABLE.sentence(place, flag).map(text -> flag + ": " + text).stream().toList();
  }
}
