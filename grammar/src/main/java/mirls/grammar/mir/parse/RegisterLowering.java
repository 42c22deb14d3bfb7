package mirls.grammar.mir.parse;

import mirls.grammar.syntax.Forms;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import mirls.grammar.antlr.MirParser.LowLevelTypeContext;
import mirls.grammar.antlr.MirParser.RegisterContext;
import mirls.grammar.antlr.MirParser.RegisterDetailContext;
import mirls.grammar.antlr.MirParser.RegisterFlagContext;
import mirls.grammar.ir.Names;
import mirls.grammar.mir.LowLevelType;
import mirls.grammar.mir.MachineOperand.Register;
import mirls.grammar.mir.RegisterFlag;
import mirls.grammar.syntax.SharedParts;
import mirls.grammar.syntax.SharedStrings;
import mirls.grammar.syntax.Tokens;
import mirls.grammar.text.Word;
import org.antlr.v4.runtime.Token;
import org.jspecify.annotations.Nullable;

/** Lowers register operands and low-level types. */
record RegisterLowering(Complaints complaints, SharedParts sharedParts) {
  private static final int LAST_ADDRESS_SPACE = (1 << 24) - 1;
  private static final int LARGEST_SIZE = 0xFFFF;
  private static final Map<String, Integer> FLAG_BITS = flagBits();

  private static Map<String, Integer> flagBits() {
    Map<String, Integer> bits = new HashMap<>();
    Stream.of(RegisterFlag.values()).forEach(flag -> bits.put(flag.keyword(), flag.bit()));
    bits.put("implicit-def", RegisterFlag.IMPLICIT.bit() | RegisterFlag.DEF.bit());
    return Map.copyOf(bits);
  }

  Register register(RegisterContext tree, boolean leftOfEquals) {
    int flags = leftOfEquals ? RegisterFlag.DEF.bit() : 0;
    for (RegisterFlagContext flag : tree.flags) {
      int more = flags | FLAG_BITS.getOrDefault(flag.start.getText(), 0);
      if (more == flags) {
        complaints.invalid(
            Tokens.span(flag), "this register is '" + flag.start.getText() + "' already");
      }
      flags = more;
    }
    String written = tree.id.getText();
    String name = written.equals("_") ? Register.NONE : Names.canonical(written);
    Register register =
        new Register(
            Tokens.start(tree), Tokens.end(tree), flags, Tokens.start(tree.id), name, suffix(tree));
    contradiction(register).ifPresent(message -> complaints.invalid(register.span(), message));
    return register;
  }

  private static Optional<String> contradiction(Register register) {
    if (register.isDef() && register.has(RegisterFlag.KILLED)) {
      return Optional.of("only a use can be 'killed'; a definition that nothing reads is 'dead'");
    }
    if (!register.isDef() && register.has(RegisterFlag.DEAD)) {
      return Optional.of("only a definition can be 'dead'; a last use is 'killed'");
    }
    if (register.isDef() && register.tiedTo() >= 0) {
      return Optional.of("'tied-def' belongs on the use, not on the definition");
    }
    boolean refined = register.subRegister() != null || register.registerClass() != null;
    if (!register.isVirtual() && (refined || (register.isDef() && register.type() != null))) {
      return Optional.of("only a virtual register has a subregister index, a class or a type");
    }
    return Optional.empty();
  }

  private Register.@Nullable Suffix suffix(RegisterContext tree) {
    return tree.id.equals(tree.stop)
        ? null
        : sharedParts.of(Tokens.end(tree.id), tree, Register.Suffix.class, this::newSuffix);
  }

  private Register.Suffix newSuffix(RegisterContext tree) {
    Word subRegister = tree.subRegister() == null ? null : afterDot(tree.subRegister().start);
    Word registerClass =
        tree.registerClass() == null ? null : Tokens.word(tree.registerClass().stop);
    RegisterDetailContext detail = tree.registerDetail();
    if (detail == null) {
      return new Register.Suffix(subRegister, registerClass, null, -1);
    }
    if (detail.tiedTo == null) {
      return new Register.Suffix(subRegister, registerClass, type(detail.lowLevelType()), -1);
    }
    int tiedTo = (int) Math.min(Integer.MAX_VALUE, complaints.unsigned(detail.tiedTo));
    return new Register.Suffix(subRegister, registerClass, null, tiedTo);
  }

  static Word afterDot(Token mnemonic) {
    String text = mnemonic.getText();
    int length = text.substring(1).strip().length();
    int end = Tokens.end(mnemonic);
    return new Word(
        end - length, end, SharedStrings.of(text, text.length() - length, text.length()));
  }

  LowLevelType type(LowLevelTypeContext tree) {
    Token element = tree.element;
    String text = element.getText();
    String prefix = SharedStrings.of(text, 0, Math.max(1, text.indexOf('f') + 1));
long number = complaints.digits(element, prefix.length(), text.length()); boolean pointer = prefix.equals("p");
if (!pointer && !prefix.equals("s")) { complaints.forms().note(Tokens.span(element), Forms.TYPED_SCALAR); }
if (prefix.equals("bf") && number != 16) { complaints.invalid(Tokens.span(element), "expected 'bf16': a bfloat has 16 bits"); } else if (pointer && number > LAST_ADDRESS_SPACE) {
      complaints.invalid(Tokens.span(element), "an address space is at most " + LAST_ADDRESS_SPACE);
    } else if (!pointer && (number > LARGEST_SIZE || (number == 0 && tree.length != null))) {
      complaints.invalid(Tokens.span(element), "a scalar has 1 to " + LARGEST_SIZE + " bits");
    }
    long lanes = tree.length == null ? 0 : complaints.integer(tree.length);
    if (tree.length != null && (lanes <= 0 || lanes > LARGEST_SIZE)) {
      complaints.invalid(
          Tokens.span(tree.length), "a vector has 1 to " + LARGEST_SIZE + " elements");
      lanes = 1;
    }
    return new LowLevelType(prefix, number, (int) lanes, tree.scalable != null);
  }
}
