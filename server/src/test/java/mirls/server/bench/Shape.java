package mirls.server.bench;

import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * An input that grows in one way.
 *
 * @param count the larger of the two sizes that are compared
 * @param commands what follows {@code mirls}, with FILE for the input
 */
record Shape(
    String name, String suffix, int count, IntFunction<String> text, List<String> commands) {
  private static final String X86 = "# RUN: llc -mtriple=x86_64 -run-pass=none -o - %s\n";
  private static final String AMDGPU = "# RUN: llc -mtriple=amdgcn -mcpu=gfx900 -o - %s\n";
  private static final String BODY = "name: f\ntracksRegLiveness: true\nbody: |\n  bb.0:\n";

  static final List<Shape> ALL =
      List.of(
          new Shape(
              "folds",
              ".mir",
              50_000,
              Shape::folds,
              List.of(
                  "check --hints FILE",
                  "explain FILE",
                  "run si-fold-operands FILE",
                  "run si-fold-operands --diff FILE",
                  "extract FILE:6")),
          new Shape(
              "functions that call undeclared ones",
              ".ll",
              50_000,
              count ->
                  repeat(
                      count,
                      "define void @caller<n>() {\n  call void @callee<n>()\n  ret void\n}\n"),
              List.of("check FILE", "check --format=sarif FILE", "extract FILE:2")),
          new Shape(
              "undefined values",
              ".ll",
              50_000,
              count ->
                  "define void @f() {\n"
                      + repeat(count, "  %value<n> = add i32 %missing<n>, 1\n")
                      + "  ret void\n}\n",
              List.of("check FILE")),
          new Shape(
              "unknown opcodes",
              ".mir",
              50_000,
              count -> X86 + BODY + repeat(count, "    $eax = MOV32ri<n>x 1\n"),
              List.of("check FILE", "explain FILE")),
          new Shape(
              "blocks with dear constants",
              ".ll",
              40_000,
              Shape::dearConstants,
              List.of(
                  "check FILE",
                  "run consthoist FILE",
                  "run consthoist --diff FILE",
                  "explain FILE",
                  "graph FILE:3")),
          new Shape(
              "machine blocks",
              ".mir",
              40_000,
              count ->
                  X86
                      + BODY
                      + "    $eax = MOV32ri 1\n"
                      + repeat(
                          count,
                          """
                            bb.<n>:
                              liveins: $eax
                              $eax = INC32r $eax, implicit-def $eflags
                              JCC_1 %bb.<n>, 4, implicit $eflags
                          """)
                      + "    RET64 $eax\n",
              List.of("check FILE", "graph --code FILE:6", "run tidy FILE")),
          new Shape(
              "statepoints",
              ".mir",
              20_000,
              Shape::statepoints,
              List.of(
                  "check FILE", "stackmap FILE", "run fixup-statepoint-caller-saved --diff FILE")),
          new Shape(
              "convergence tokens", ".ll", 20_000, Shape::convergenceTokens, List.of("check FILE")),
          new Shape(
              "convergence tokens in MIR",
              ".mir",
              20_000,
              count ->
                  AMDGPU
                      + BODY
                      + repeat(count, "  bb.<n>:\n    %<n>:sgpr_64 = CONVERGENCECTRL_ANCHOR\n")
                      + "    S_ENDPGM 0\n",
              List.of("check FILE")),
          new Shape(
              "`split-file` parts",
              ".ll",
              10_000,
              count ->
                  "; RUN: split-file %s %t\n"
                      + repeat(count, "; RUN: llc -mtriple=x86_64 -o - %t/part<n>.ll\n")
                      + repeat(count, ";--- part<n>.ll\ndefine void @f() {\n  ret void\n}\n"),
              List.of("check FILE", "check --lit FILE", "explain FILE")),
          new Shape(
              "functions with CHECK lines",
              ".ll",
              20_000,
              count ->
                  "; RUN: opt -S %s | FileCheck %s\n"
                      + repeat(
                          count,
                          """
                          define i32 @f<n>(i32 %x) {
                          ; CHECK-LABEL: @f<n>(
                          ; CHECK-NEXT: [[Y:%.*]] = add i32 %x, 1
                          ; CHECK-NEXT: ret i32 [[Y]]
                            %y = add i32 %x, 1
                            ret i32 %y
                          }
                          """),
              List.of("check --lit FILE", "extract FILE:2")),
          new Shape(
              "sections of a dump",
              ".log",
              20_000,
              count ->
                  repeat(
                      count,
                      """
                      # *** IR Dump After Pass <n> (pass-<n>) ***:
                      # Machine code for function f: TracksLiveness

                      bb.0:
                        $eax = MOV32ri <n>
                        RET64 $eax

                      # End machine code for function f.

                      """),
              List.of("passes FILE", "passes --diff FILE", "check FILE", "extract FILE:5")));

  private static String folds(int count) {
    return AMDGPU
        + BODY
        + "    %0:vgpr_32 = IMPLICIT_DEF\n"
        + repeat(
            count,
            """
                %constant<n>:vgpr_32 = V_MOV_B32_e32 7, implicit $exec
                %<n>:vgpr_32 = V_ADD_U32_e64 %<n-1>, %constant<n>, 0, implicit $exec
            """)
        + "    S_ENDPGM 0, implicit %"
        + count
        + "\n";
  }

  private static String dearConstants(int count) {
    return "target triple = \"thumbv6m-none-eabi\"\ndefine void @f(ptr %p, i32 %v0) {\n"
        + repeat(
            count,
            """
              br label %b<n>
            b<n>:
              %low<n> = xor i32 %v<n-1>, 3<n>001
              %v<n> = xor i32 %low<n>, 3<n>005
            """)
        + "  ret void\n}\n";
  }

  private static String statepoints(int count) {
    return X86
        + "--- |\n  declare void @g()\n  define void @f() gc \"statepoint-example\" { ret void }\n...\n---\n"
        + "frameInfo: { adjustsStack: true, hasCalls: true, stackSize: 8 }\n"
        + BODY
        + "    liveins: $rdi\n"
        + repeat(
            count,
            "    $rdi = STATEPOINT <n>, 0, 0, @g, 2, 0, 2, 0, 2, 0, 2, 1, $rdi(tied-def 0),"
                + " 2, 0, 2, 1, 0, 0, csr_64, implicit-def $rsp\n")
        + "    RET64\n";
  }

  private static String convergenceTokens(int count) {
    return "declare void @g() convergent\ndefine void @f() convergent {\n"
        + repeat(
            count,
            """
              br label %b<n>
            b<n>:
              %t<n> = call token @llvm.experimental.convergence.anchor()
              call void @g() [ "convergencectrl"(token %t<n>) ]
            """)
        + "  ret void\n}\n";
  }

  /** Copies of a text, numbered from 1. */
  private static String repeat(int count, String pattern) {
    return IntStream.rangeClosed(1, count)
        .mapToObj(n -> pattern.replace("<n>", "" + n).replace("<n-1>", "" + (n - 1)))
        .collect(Collectors.joining());
  }
}
