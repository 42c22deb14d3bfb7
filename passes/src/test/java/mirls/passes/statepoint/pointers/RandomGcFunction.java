package mirls.passes.statepoint.pointers;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import mirls.passes.flow.Graph;

/** Writes a function with a random graph, which uses pointers with no regard for its safepoints. */
final class RandomGcFunction {
  static final String DECLARATIONS =
      """
      declare void @collect()
      declare i32 @personality(...)
      declare i1 @flip() "gc-leaf-function"
      declare i32 @pick() "gc-leaf-function"
      declare ptr addrspace(1) @new() "gc-leaf-function"
      declare void @use(...) "gc-leaf-function"
      declare void @compared(i1) "gc-leaf-function"
      """;

  static final String STATEPOINT =
      "token (i64, i32, ptr, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 0, i32 0,"
          + " ptr elementtype(void ()) @collect, i32 0, i32 0, i32 0, i32 0)";

  private static final String POINTER = "ptr addrspace(1)";
  private static final String VECTOR = "<2 x ptr addrspace(1)>";

  enum Mode {
    /** Statepoints, of which some have some of their relocates. */
    STATEPOINTS,
    /** Plain calls, for LLVM to rewrite. */
    CALLS,
    /** The same with derived pointers among the deopt values, which LLVM takes for bases. */
    CALLS_WITH_ANY_DEOPT
  }

  /** The base is empty where it is not at hand. */
  private record Pointer(String type, String name, String base) {
    @Override
    public String toString() {
      return type + " " + name;
    }
  }

  private final Random random;
  private final Mode mode;
  private final boolean explicit;
  private final String padType;
  private final boolean readsPads;
  private final boolean hasVectors;
  private final Set<Integer> pads = new HashSet<>();
  private final Graph graph;
  private final Map<Integer, List<Pointer>> atEnd = new HashMap<>();
  private final Map<Integer, List<Pointer>> phis = new HashMap<>();
  private final Map<Integer, List<String>> bodies = new HashMap<>();
  private List<Pointer> known = new ArrayList<>();
  private List<String> lines = new ArrayList<>();
  private int names;
  private boolean hasConstantBranch;

  private RandomGcFunction(long seed, Mode mode) {
    this.random = new Random(seed * 0x9E3779B97F4A7C15L);
    this.mode = mode;
    this.explicit = mode == Mode.STATEPOINTS;
    padType = explicit && random.nextInt(3) == 0 ? "{ ptr, i32 }" : "token";
    readsPads = !padType.equals("token") && random.nextBoolean();
    hasVectors = !readsPads && random.nextInt(3) == 0;
    int size = 2 + random.nextInt(8);
    IntStream.range(2, size).filter(it -> random.nextInt(4) == 0).forEach(pads::add);
    graph = new Graph(IntStream.range(0, size).mapToObj(it -> successors(it, size)).toList());
  }

  static String write(Mode mode, int seed) {
    return new RandomGcFunction(seed, mode).write(seed);
  }

  private List<Integer> successors(int block, int size) {
    List<Integer> plain =
        IntStream.range(1, size).filter(it -> !pads.contains(it)).boxed().toList();
    int next = plain.stream().filter(it -> it > block).findFirst().orElse(-1);
    int other = any(plain);
    if (next < 0) {
      return random.nextBoolean() ? List.of() : List.of(other);
    }
    if (!pads.isEmpty() && random.nextBoolean()) {
      return List.of(next, any(List.copyOf(pads)));
    }
    return any(
        List.of(
            List.of(next),
            List.of(next, other),
            List.of(other, next),
            List.of(next, other, other)));
  }

  private String write(int seed) {
    graph.reversePostOrder().forEach(this::fill);
    IntStream.range(0, graph.size()).filter(it -> !graph.isReachable(it)).forEach(this::fill);
    StringBuilder text =
        new StringBuilder(
            "define void @f%s(%s %%a, %2$s %%b) gc \"statepoint-example\" personality ptr @personality {\n"
                .formatted(seed, POINTER));
    for (int block = 0; block < graph.size(); block++) {
      text.append("b").append(block).append(":\n");
      for (Pointer phi : phis.get(block)) {
        text.append("  %s = phi %s %s\n".formatted(phi.name, phi.type, entries(block, phi.type)));
      }
      bodies.get(block).forEach(line -> text.append("  ").append(line).append('\n'));
    }
    return text.append("}\n").toString();
  }

  private String entries(int block, String type) {
    Map<Integer, String> values = new HashMap<>();
    return graph.predecessors(block).stream()
        .map(
            from ->
                "[ %s, %%b%s ]"
                    .formatted(values.computeIfAbsent(from, key -> incoming(key, type)), from))
        .collect(Collectors.joining(", "));
  }

  private String incoming(int from, String type) {
    known = atEnd.get(from);
    return type.equals(POINTER) && random.nextInt(8) == 0 ? "null" : pointer(type).name;
  }

  private void fill(int block) {
    int above = graph.dominators().parent(block);
    known =
        new ArrayList<>(
            above >= 0
                ? atEnd.get(above)
                : List.of(new Pointer(POINTER, "%a", "%a"), new Pointer(POINTER, "%b", "%b")));
    lines = new ArrayList<>();
    phis.put(block, new ArrayList<>());
    for (int i = graph.predecessors(block).isEmpty() ? 0 : random.nextInt(3); i > 0; i--) {
      phis.get(block).add(new Pointer(type(), "%v" + names++, ""));
    }
    known.addAll(phis.get(block));
    if (pads.contains(block)) {
      String pad = assign("landingpad " + padType + " cleanup");
      if (readsPads) {
        use("i32 " + assign("extractvalue " + padType + " " + pad + ", 1"));
      }
    }
    if (hasVectors && above < 0) {
      define(
          VECTOR, "", "getelementptr i8, %s, <2 x i64> <i64 0, i64 8>".formatted(pointer(POINTER)));
    }
    for (int i = random.nextInt(7); i > 0; i--) {
      instruction();
    }
    lines.add(terminator(graph.successors(block), condition(block)));
    atEnd.put(block, known);
    bodies.put(block, lines);
  }

  private void instruction() {
    Pointer one = pointer(type());
    Pointer other = pointer(one.type);
    switch (random.nextInt(hasVectors ? 14 : 11)) {
      case 0, 1 -> define(one.type, one.base, "getelementptr i8, %s, i64 8".formatted(one));
      case 2 ->
          define(
              one.type,
              one.base,
              random.nextBoolean() ? "bitcast " + one + " to " + one.type : "freeze " + one);
      case 3 -> define(one.type, "", "select i1 %s, %s, %s".formatted(flip(), one, other));
      case 4 -> {
        String name = assign("call " + POINTER + " @new()");
        known.add(new Pointer(POINTER, name, name));
      }
      case 5 -> compare(pointer(POINTER));
      case 6, 7 -> use(one.toString());
      case 8, 9, 10 -> safepoint();
      case 11 -> define(POINTER, "", "extractelement %s, i32 1".formatted(pointer(VECTOR)));
      case 12 ->
          define(
              VECTOR,
              "",
              "insertelement %s, %s, i32 0".formatted(pointer(VECTOR), pointer(POINTER)));
      default ->
          define(
              VECTOR,
              "",
              "shufflevector %s, %s, <2 x i32> <i32 3, i32 0>"
                  .formatted(pointer(VECTOR), pointer(VECTOR)));
    }
  }

  private void compare(Pointer one) {
    String other = random.nextInt(4) == 0 ? "null" : pointer(POINTER).name;
    lines.add("call void @compared(i1 " + assign("icmp eq " + one + ", " + other) + ")");
  }

  private void safepoint() {
    if (!explicit) {
      lines.add("call void @collect()" + bundles(List.of()));
      return;
    }
    Pointer live = pointer(POINTER);
    if (live.base.isEmpty() || random.nextBoolean()) {
      assign("call " + STATEPOINT + bundles(List.of()));
      return;
    }
    String token =
        assign("call " + STATEPOINT + bundles(List.of(POINTER + " " + live.base, live.toString())));
    if (random.nextInt(4) > 0) {
      define(
          POINTER,
          live.base,
          "call %s @llvm.experimental.gc.relocate.p1(token %s, i32 0, i32 1)"
              .formatted(POINTER, token));
    }
  }

  private String bundles(List<String> live) {
    List<String> bundles = new ArrayList<>();
    Pointer state = pointer(POINTER);
    if (random.nextInt(3) == 0 && (mode != Mode.CALLS || state.name.equals(state.base))) {
      bundles.add("\"deopt\"(i32 1, " + state + ")");
    }
    if (!live.isEmpty()) {
      bundles.add(
          random.nextInt(bundles.size() + 1), "\"gc-live\"(" + String.join(", ", live) + ")");
    }
    return bundles.isEmpty() ? "" : " [ " + String.join(", ", bundles) + " ]";
  }

  private String terminator(List<Integer> to, String condition) {
    Object[] labels = to.stream().map(block -> "label %b" + block).toArray();
    if (to.size() == 2 && pads.contains(to.get(1))) {
      String call =
          random.nextInt(5) == 0
              ? "invoke i1 @flip()"
              : (explicit ? "invoke " + STATEPOINT : "invoke void @collect()") + bundles(List.of());
      return (call.contains("invoke void") ? "" : "%v" + names++ + " = ")
          + call
          + " to %s unwind %s".formatted(labels);
    }
    return switch (to.size()) {
      case 0 -> "ret void";
      case 1 -> "br " + labels[0];
      case 2 -> "br i1 " + condition + ", %s, %s".formatted(labels);
      default ->
          "switch i32 "
              + assign("call i32 @pick()")
              + ", %s [ i32 0, %s i32 1, %s ]".formatted(labels);
    };
  }

  /** Never cuts off a loop: LLVM's verifier goes on checking one that cannot run. */
  private String condition(int block) {
    List<Integer> to = graph.successors(block);
    String flip = flip();
    if (hasConstantBranch || to.size() != 2 || random.nextInt(4) > 0) {
      return flip;
    }
    hasConstantBranch = true;
    int cut = to.get(1);
    return graph.predecessors(cut).size() == 1
            || graph.dominators().dominates(cut, block)
            || (block < to.get(0) && to.get(0) < cut)
        ? "true"
        : flip;
  }

  private void use(String operand) {
    lines.add("call void (...) @use(" + operand + ")");
  }

  private String flip() {
    return assign("call i1 @flip()");
  }

  private void define(String type, String base, String instruction) {
    known.add(new Pointer(type, assign(instruction), base));
  }

  private String assign(String instruction) {
    String name = "%v" + names++;
    lines.add(name + " = " + instruction);
    return name;
  }

  private String type() {
    boolean possible = known.stream().anyMatch(it -> it.type.equals(VECTOR));
    return possible && random.nextInt(3) == 0 ? VECTOR : POINTER;
  }

  /** A late one more often than an early one. */
  private Pointer pointer(String type) {
    List<Pointer> fitting = known.stream().filter(it -> it.type.equals(type)).toList();
    return fitting.get(Math.max(random.nextInt(fitting.size()), random.nextInt(fitting.size())));
  }

  private <T> T any(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
