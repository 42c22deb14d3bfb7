package mirls.passes.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.ConcurrentHashMap;

/** Seeded IR with nested loops, calls, exceptions and more live values than there are registers. */
public final class BusyProgram {
  private static final List<String> TYPES =
      List.of("i8", "i16", "i32", "i32", "i64", "i64", "double");
  private static final List<String> OPERATIONS = List.of("add", "sub", "xor", "mul", "and", "or");

  private static final int FUNCTIONS = 4;
  private static final Map<Boolean, String> MADE = new ConcurrentHashMap<>();

  private final Random random;
  private final boolean throwing;
  private final List<String> variables = new ArrayList<>();
  private final StringBuilder text = new StringBuilder();
  private int names;

  private BusyProgram(Random random, boolean throwing) {
    this.random = random;
    this.throwing = throwing;
  }

  /**
   * AMDGPU has no exceptions, and llc cannot read the frame directives that it prints for Hexagon.
   */
  public static String forTarget(String target) {
    return MADE.computeIfAbsent(
        !target.startsWith("amdgcn") && !target.startsWith("hexagon"), BusyProgram::module);
  }

  public static String withoutExceptions() {
    return MADE.computeIfAbsent(false, BusyProgram::module);
  }

  /** In SSA form. */
  private static String module(boolean throwing) {
    Random random = new Random(Compiled.seed());
    StringBuilder module =
        new StringBuilder("declare i32 @unwind(...)\ndeclare void @caught(ptr)\n");
    TYPES.stream()
        .distinct()
        .forEach(it -> module.append("declare %s @call.%s(%s, i32)\n".formatted(it, it, it)));
    for (int index = 0; index < FUNCTIONS; index++) {
      module.append(new BusyProgram(random, throwing).function(index));
    }
    Llvm.Result result = Llvm.run(module.toString(), "opt-22", "-S", "-passes=mem2reg");
    assertThat(result.accepted()).as(result.errors()).isTrue();
    return result.output();
  }

  private String function(int index) {
    line(
        "define i32 @f%d(ptr %%p, i32 %%n, i64 %%m) %s %s {",
        index,
        index % 3 == 2 ? "\"frame-pointer\"=\"all\"" : "",
        throwing ? "personality ptr @unwind" : "nounwind");
    for (int count = 4 + random.nextInt(index % 2 == 0 ? 8 : 36); count > 0; count--) {
      String type = variables.size() < 2 ? "i32" : TYPES.get(random.nextInt(TYPES.size()));
      line("%%v%d = alloca %s", variables.size(), type);
      variables.add(type);
    }
    line("store i32 %%n, ptr %%v0");
    line("store i32 %s, ptr %%v1", value("trunc i64 %%m to i32"));
    for (int variable = 2; variable < variables.size(); variable++) {
      set(variable, value("load volatile %s, ptr %%p", variables.get(variable)));
    }
    statements(3);
    for (int variable = 1; variable < variables.size(); variable++) {
      line("store volatile %s %s, ptr %%p", variables.get(variable), get(variable));
    }
    line("ret i32 %s\n}", get(0));
    return text.toString();
  }

  private void statements(int depth) {
    for (int count = 2 + random.nextInt(3); count > 0; count--) {
      int variable = random.nextInt(variables.size());
      switch (random.nextInt(depth == 0 ? 5 : 9)) {
        case 0 -> call(variable);
        case 1 -> select(variable);
        case 2, 3, 4 -> compute(variable);
        case 5, 6 -> branch(depth - 1);
        default -> loop(depth - 1);
      }
    }
  }

  private void compute(int variable) {
    String type = variables.get(variable);
    // llc cannot read the additions with carry that it prints for ARM.
    String operation =
        type.equals("double")
            ? "fadd"
            : type.equals("i64") ? "xor" : OPERATIONS.get(random.nextInt(OPERATIONS.size()));
    set(variable, value("%s %s %s, %s", operation, type, get(variable), any(type)));
  }

  private void select(int variable) {
    String type = variables.get(variable);
    set(
        variable,
        value("select i1 %s, %s %s, %s %s", condition(), type, get(variable), type, any(type)));
  }

  private void call(int variable) {
    String type = variables.get(variable);
    String call = "%s @call.%s(%s %s, i32 %s)".formatted(type, type, type, any(type), any("i32"));
    if (!throwing || random.nextBoolean()) {
      set(variable, value("call %s", call));
      return;
    }
    int label = names++;
    String result = value("invoke %s to label %%ok%d unwind label %%pad%d", call, label, label);
    line("pad%d:", label);
    String thrown = value("landingpad { ptr, i32 } catch ptr null");
    line("call void @caught(ptr %s)", value("extractvalue { ptr, i32 } %s, 0", thrown));
    line("br label %%on%d\nok%d:", label, label);
    set(variable, result);
    line("br label %%on%d\non%d:", label, label);
  }

  private void branch(int depth) {
    int label = names++;
    line("br i1 %s, label %%yes%d, label %%no%d\nyes%d:", condition(), label, label, label);
    statements(depth);
    line("br label %%on%d\nno%d:", label, label);
    compute(random.nextInt(variables.size()));
    line("br label %%on%d\non%d:", label, label);
  }

  private void loop(int depth) {
    int label = names++;
    line("br label %%loop%d\nloop%d:", label, label);
    statements(depth);
    line("br i1 %s, label %%loop%d, label %%on%d\non%d:", condition(), label, label, label);
  }

  private String condition() {
    return value("icmp slt i32 %s, %s", any("i32"), value("load volatile i32, ptr %%p"));
  }

  /** Some variable, converted. */
  private String any(String type) {
    int variable = random.nextInt(variables.size());
    String own = variables.get(variable);
    if (own.equals(type)) {
      return get(variable);
    } else if (own.equals("double") || type.equals("double")) {
      return value("load volatile %s, ptr %%p", type);
    }
    boolean narrows = Integer.parseInt(own.substring(1)) > Integer.parseInt(type.substring(1));
    return value("%s %s %s to %s", narrows ? "trunc" : "zext", own, get(variable), type);
  }

  private String get(int variable) {
    return value("load %s, ptr %%v%d", variables.get(variable), variable);
  }

  private void set(int variable, String value) {
    line("store %s %s, ptr %%v%d", variables.get(variable), value, variable);
  }

  private String value(String format, Object... arguments) {
    String name = "%t" + names++;
    text.append(name).append(" = ");
    line(format, arguments);
    return name;
  }

  @SuppressWarnings("AnnotateFormatMethod") // The annotation is not on the class path.
  private void line(String format, Object... arguments) {
    text.append(String.format(format, arguments)).append('\n');
  }
}
