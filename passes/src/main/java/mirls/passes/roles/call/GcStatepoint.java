package mirls.passes.roles.call;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import mirls.grammar.ir.Attribute;
import mirls.grammar.ir.Instruction;
import mirls.grammar.ir.Operand;
import mirls.grammar.ir.Type;
import mirls.passes.flow.Site;
import mirls.passes.flow.Use;
import mirls.passes.types.Constants;
import org.jspecify.annotations.Nullable;

/** A call or invoke of {@code llvm.experimental.gc.statepoint}, with its arguments by role. */
public record GcStatepoint(Site site, Instruction.Call call) {
  public static final String NAME = "@llvm.experimental.gc.statepoint";
  public static final String LIVE_BUNDLE = "gc-live";

  /** The arguments before those of the wrapped call, in their order. */
  public enum Field {
    ID("id"),
    PATCH_BYTES("patch bytes"),
    CALLEE("call target"),
    ARGUMENT_COUNT("call argument count"),
    FLAGS("flags");

    private final String title;

    Field(String title) {
      this.title = title;
    }

    public String title() {
      return title;
    }
  }

  private static final List<Field> FIELDS = List.of(Field.values());

  public static Optional<GcStatepoint> at(@Nullable Site site) {
    Instruction.Call call = site == null ? null : site.instruction().call();
    return site != null && call != null && call.calleeName().startsWith(NAME)
        ? Optional.of(new GcStatepoint(site, call))
        : Optional.empty();
  }

  public boolean hasAllFields() {
    return call.arguments().size() >= FIELDS.size();
  }

  public Operand operand(Field field) {
    return call.arguments().get(FIELDS.indexOf(field));
  }

  public Optional<BigInteger> valueOf(Field field) {
    return hasAllFields() ? Constants.integer(operand(field)) : Optional.empty();
  }

  /** The type in the callee's {@code elementtype}. */
  public Optional<Type> wrappedType() {
    return hasAllFields()
        ? Attribute.find(operand(Field.CALLEE).attributes(), "elementtype").map(Attribute::type)
        : Optional.empty();
  }

  /** All after the flags: the wrapped call's arguments, and two counts that are always 0. */
  public List<Operand> rest() {
    List<Operand> all = call.arguments();
    return all.subList(Math.min(FIELDS.size(), all.size()), all.size());
  }

  public List<Operand> live() {
    return call.bundle(LIVE_BUNDLE).map(Instruction.Bundle::operands).orElse(List.of());
  }

  /** A value of the gc-live bundle, among all operands of the instruction. */
  public Use liveUse(int position) {
    int before =
        call.bundles().stream()
            .takeWhile(bundle -> !bundle.tag().text().equals(LIVE_BUNDLE))
            .mapToInt(bundle -> bundle.operands().size())
            .sum();
    return new Use(site, call.arguments().size() + before + position);
  }

  /** The field that an argument is, if it is one. */
  static Optional<Field> fieldAt(int index) {
    return index < FIELDS.size() ? Optional.of(FIELDS.get(index)) : Optional.empty();
  }

  static int firstWrappedArgument() {
    return FIELDS.size();
  }
}
