package mirls.grammar.file;

import static org.assertj.core.api.Assertions.assertThat;

import mirls.grammar.ir.Entity;
import mirls.grammar.ir.FunctionDefinition;
import mirls.grammar.ir.Instruction;
import mirls.grammar.ir.Statement;
import mirls.grammar.mir.MachineFunction;
import mirls.grammar.mir.MachineInstruction;
import mirls.grammar.text.Layout;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** One mistake gives one diagnostic, which marks it, and costs only its own line. */
class RecoveryTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      %x = add i32 1 2            | 2       | expected ',', found '2'
      %x = add i32 1,             | ,       | expected a value after ','
      %x = ad i32 1, 2            | ad      | LLVM 22 has no instruction 'ad'; did you mean 'add' or 'and'?
      call void @g(i32 1          | 1       | expected ')' or ',' after '1'
      call void asm "nop          | "nop    | this string has no closing '"'
      fence seq_cst /* why        | /*      | this comment has no closing '*/'
      %x = alloca i8, align 3     | 3       | an alignment is a power of two, found 3
      %x = add exact i32 1, 2     | exact   | 'exact' does not apply to 'add'
      %x = add i32 1,\u200B2      | \u200B  | expected a value, found the character U+200B
      %"\\00" = add i32 1, 2      | %"\\00" | a name cannot hold a NUL character
      "a\\00":                    | "a\\00": | a name cannot hold a NUL character
      """)
  void inAnIrBody(String line, String marked, String message) {
    ParsedFile file =
        ParsedFile.parse(
            "define void @f() {\n  %a = alloca i8\n  " + line + "\n  ret void\n}\n", Language.IR);
    assertOnlyProblem(file, marked, message);
    Layout<Statement> body =
        file.modules().get(0).ir().all(FunctionDefinition.class).get(0).node().body();
    assertThat(body.all(0, Instruction.class))
        .map(it -> file.source().slice(it.span()))
        .startsWith("%a = alloca i8")
        .endsWith("ret void");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      %0 =                        | =         | expected an opcode after '='
      A 1,, 2                     | ,         | expected an operand or '::', found ','
      A &"x                       | &"x       | this string has no closing '"'
      A dead $r0                  | dead $r0  | only a definition can be 'dead'; a last use is 'killed'
      A :: (load (s8) into %ir.p) | into      | expected 'from', found 'into'
      A {                         | {         | this bundle has no closing '}' in its block
      }                           | }         | this '}' closes no bundle
      """)
  void inAMachineBody(String line, String marked, String message) {
    ParsedFile file =
        ParsedFile.parse(
            "name: f\nbody: |\n  bb.0:\n    FIRST\n    " + line + "\n    LAST\n", Language.MIR);
    assertOnlyProblem(file, marked, message);
    assertThat(machineFunction(file).body().all(0, MachineInstruction.class))
        .map(it -> it.node().opcode())
        .startsWith("FIRST")
        .endsWith("LAST");
  }

  @Test
  void aMissingBraceDoesNotSwallowTheNextFunction() {
    ParsedFile file =
        ParsedFile.parse(
            "define void @f() {\n  ret void\ndefine void @g() {\n  ret void\n}\n", Language.IR);
    assertOnlyProblem(file, "@f", "the body of @f has no closing '}'");
    assertThat(file.modules().get(0).ir().function("@g")).isPresent();
  }

  @Test
  void aBrokenEntityStillDefinesItsName() {
    ParsedFile file = ParsedFile.parse("@g = global\n", Language.IR);
    assertOnlyProblem(file, "global", "expected a type after 'global'");
    assertThat(file.modules().get(0).ir().find("@g")).isInstanceOf(Entity.Broken.class);
  }

  @Test
  void aNameInAHeaderHoldsNoNulEither() {
    ParsedFile file =
        ParsedFile.parse("define void @\"\\\\00\"(i8 %\"\0\") {\n  ret void\n}", Language.IR);
    assertOnlyProblem(file, "%\"\0\"", "a name cannot hold a NUL character");
  }

  @Test
  void brokenYamlCostsOnlyItsKey() {
    ParsedFile file = ParsedFile.parse("stack: %0\nname: f\nbody: |\n  bb.0:\n", Language.MIR);
    assertOnlyProblem(file, "%0", "in YAML: a value that starts with '%' needs quotes");
    assertThat(machineFunction(file).name()).isEqualTo("f");
    assertThat(machineFunction(file).body().size()).isEqualTo(1);
  }

  private static MachineFunction machineFunction(ParsedFile file) {
    return file.modules().get(0).machineFunctions().piece(0).nodes().get(0);
  }

  private static void assertOnlyProblem(ParsedFile file, String marked, String message) {
    assertThat(file.problems())
        .map(problem -> file.source().slice(problem.span()) + ": " + problem.message())
        .containsExactly(marked + ": " + message);
  }
}
