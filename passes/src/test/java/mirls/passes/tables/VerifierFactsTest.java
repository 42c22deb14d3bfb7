package mirls.passes.tables;

import static org.assertj.core.api.Assertions.assertThat;

import mirls.passes.testing.Llvm;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The facts that the tables hold for checks, against what LLVM's verifier does with them. */
class VerifierFactsTest {
  @ParameterizedTest
  @CsvSource({
    "x86_64, ADJCALLSTACKDOWN64, ADJCALLSTACKUP64",
    "i686, ADJCALLSTACKDOWN32, ADJCALLSTACKUP32",
    "aarch64, ADJCALLSTACKDOWN, ADJCALLSTACKUP",
    "armv7, ADJCALLSTACKDOWN, ADJCALLSTACKUP",
    "amdgcn, ADJCALLSTACKUP, ADJCALLSTACKDOWN",
  })
  void callFramesOpenAndClose(String triple, String opener, String closer) {
    Target target = subtarget(triple, "").target();
    assertThat(target.opcodes().names())
        .filteredOn(target::opensCallFrame)
        .contains(opener)
        .doesNotContain(closer);
    assertThat(target.opcodes().names())
        .filteredOn(target::closesCallFrame)
        .contains(closer)
        .doesNotContain(opener);
    assertThat(verify(triple, "", adjustment(target, closer)).errors()).contains("FrameDestroy");
    assertThat(verify(triple, "", adjustment(target, opener)).errors())
        .doesNotContain("FrameDestroy");
  }

  @ParameterizedTest
  @CsvSource({
    "x86_64, $eflags", "x86_64, $rax", "x86_64, $mxcsr", "aarch64, $nzcv", "aarch64, $fpcr",
    "armv7, $cpsr", "amdgcn, $scc", "amdgcn, $vcc", "s390x, $cc", "riscv64, $x10",
  })
  void onlyFlagsAreFollowedIntoPredecessors(String triple, String name) {
    Llvm.Result result = verify(triple, "", "successors: %bb.1\n  bb.1:\n    liveins: " + name);
    PhysicalRegister register = subtarget(triple, "").target().register(name).orElseThrow();
    assertThat(register.isFlags()).as(result.errors()).isEqualTo(!result.accepted());
  }

  @ParameterizedTest
  @CsvSource({
    "x86_64, '', $r8",
    "i686, '', $r8",
    "x86_64, '', $rsp",
    "x86_64, '', $esi",
    "x86_64, '', $xmm8",
    "i686, '', $xmm8",
    "aarch64, '', $x5",
    "aarch64, +reserve-x5, $x5",
    "aarch64, +sve, $ffr",
    "riscv32, '', $x20",
    "riscv32, +e, $x20",
    "hexagon, '+hvxv68,+hvx-length128b,+reserved-r19', $r19",
    "riscv64, +reserve-x20, $x20",
  })
  void onlyReservedRegistersNeedNoDefinition(String triple, String attrs, String name) {
    Llvm.Result result = verify(triple, attrs, "KILL implicit " + name);
    Subtarget subtarget = subtarget(triple, attrs);
    assertThat(subtarget.mayReserve(subtarget.target().register(name).orElseThrow()))
        .as(result.errors())
        .isEqualTo(result.accepted());
  }

  @ParameterizedTest
  @CsvSource({"x86_64, $rbx", "x86_64, $r12", "i686, $esi", "aarch64, $x19", "riscv64, $x9"})
  void aBasePointerIsReservedOnRequest(String triple, String name) {
    String frame =
        "frameInfo: {maxAlignment: 256}\nstack: [{id: 0, type: variable-sized, alignment: 256}]\n";
    Llvm.Result result = verify(triple, "", frame, "KILL implicit " + name);
    Subtarget subtarget = subtarget(triple, "");
    PhysicalRegister register = subtarget.target().register(name).orElseThrow();
    assertThat(subtarget.mayReserve(register)).isFalse();
    assertThat(subtarget.mayReserveOnRequest(register))
        .as(result.errors())
        .isEqualTo(result.accepted());
  }

  private static String adjustment(Target target, String opcode) {
    MachineOpcode known = target.opcodes().get(opcode);
    StringBuilder text =
        new StringBuilder(opcode + " 0" + ", 0".repeat(known.operands().size() - 1));
    known.implicitDefs().forEach(name -> text.append(", implicit-def ").append(name));
    known.implicitUses().forEach(name -> text.append(", implicit ").append(name));
    return text.toString();
  }

  private static Llvm.Result verify(String triple, String attrs, String body) {
    return verify(triple, attrs, "", body);
  }

  private static Llvm.Result verify(String triple, String attrs, String keys, String body) {
    String text =
        "---\nname: f\ntracksRegLiveness: true\n" + keys + "body: |\n  bb.0:\n    " + body + "\n";
    return Llvm.run(
        text,
        "llc-22",
        "-x=mir",
        "-run-pass=none",
        "-mtriple=" + triple,
        "-mattr=" + attrs,
        "-o",
        "-");
  }

  private static Subtarget subtarget(String triple, String attrs) {
    return LlvmTables.BUNDLED.subtarget(new TargetSpec(triple, "", attrs)).orElseThrow();
  }
}
