package mirls.passes.tables;

import static org.assertj.core.api.Assertions.assertThat;

import mirls.grammar.file.Language;
import mirls.grammar.file.ParsedFile;
import mirls.grammar.ir.Entity;
import mirls.grammar.ir.IrModule;
import mirls.grammar.ir.Signature;
import mirls.grammar.ir.Type;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class IntrinsicsTest {
  @Test
  void everyRowDecodes() {
    assertThat(LlvmTables.BUNDLED.intrinsics().names())
        .isNotEmpty()
        .allMatch(name -> LlvmTables.BUNDLED.intrinsics().get(name).signature().contains(name));
  }

  @Test
  void onlyOverloadedNamesTakeSuffixes() {
    assertThat(LlvmTables.BUNDLED.intrinsic("llvm.memcpy.inline.p0.p0.i64").map(Intrinsic::name))
        .contains("llvm.memcpy.inline");
    assertThat(LlvmTables.BUNDLED.intrinsic("llvm.trap.i32")).isEmpty();
    assertThat(LlvmTables.BUNDLED.intrinsics().get("llvm.ctlz").signature())
        .isEqualTo("T0: any integer @llvm.ctlz(T0, i1 immarg)");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "void @llvm.memcpy.p0.p1.i64(ptr, ptr addrspace(1), i64, i1)",
        "{<2 x i8>, <2 x i1>} @llvm.sadd.with.overflow.v2i8(<2 x i8>, <2 x i8>)",
        "%pair @llvm.uadd.with.overflow.i8(i8, i8)\n%pair = type {i8, i1}",
        "float @llvm.vector.reduce.fmax.nxv4f32(<vscale x 4 x float>)",
        "<8 x i16> @llvm.aarch64.neon.smull.v8i16(<8 x i8>, <8 x i8>)",
        "<2 x i8> @llvm.masked.gather.v2i8.v2p0(<2 x ptr>, <2 x i1>, <2 x i8>)",
        "token @llvm.experimental.gc.statepoint.p0(i64, i32, ptr, i32, i32, ...)",
      })
  void aFittingTypeGivesTheMangledName(String declaration) {
    assertThat(match(declaration))
        .isInstanceOfSatisfying(
            Intrinsic.Fits.class,
            fits -> assertThat(declaration).contains("@" + fits.mangledName() + "("));
  }

  @Test
  void aMismatchNamesItsParameter() {
    assertThat(match("i32 @llvm.smax.i32(i32, i64)"))
        .isEqualTo(new Intrinsic.WrongType(1, "i32", Type.Int.I64));
    assertThat(match("i32 @llvm.sqrt.i32(float)"))
        .isEqualTo(new Intrinsic.WrongType(-1, "any float", Type.Int.I32));
    assertThat(match("i32 @llvm.ctlz.i32(i32)")).isEqualTo(new Intrinsic.WrongArity(2, false));
  }

  private static Intrinsic.Match match(String declaration) {
    IrModule module = ParsedFile.parse("declare " + declaration, Language.IR).modules().get(0).ir();
    Signature signature = module.all(Entity.Declaration.class).get(0).node().signature();
    return LlvmTables.BUNDLED
        .intrinsic(signature.name().text().substring(1))
        .orElseThrow()
        .match(signature.type(), module);
  }
}
