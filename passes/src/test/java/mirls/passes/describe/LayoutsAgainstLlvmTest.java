package mirls.passes.describe;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import mirls.grammar.file.Language;
import mirls.grammar.ir.Type;
import mirls.passes.testing.Checked;
import mirls.passes.testing.Llvm;
import mirls.passes.testing.RandomTypes;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LayoutsAgainstLlvmTest {
  private static final Pattern SIZE = Pattern.compile("(\\d+) bytes?[^,]*, aligned to (\\d+)");
  private static final Pattern FIELD = Pattern.compile("(?m)^ +\\d+ +(\\d+) +\\d+  ");

  /**
   * Each tool folds the sizes itself: opt into IR, and llc into sums in its data. 1 is added, as a
   * zero would be spelt otherwise.
   */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          opt -S -passes=globalopt                                 | ; no target
          opt -S -passes=globalopt                                 | target triple = "i686-linux-gnu"
          opt -S -passes=globalopt -mtriple=thumbv6m-none-eabi     | target triple = "x86_64-linux-gnu"
          opt -S -passes=globalopt -mtriple=x86_64                 | target datalayout = "p:16:16-i64:16-a:32"
          opt -S -passes=globalopt -data-layout=p:32:32-f64:32     | target datalayout = "p:16:16"
          opt -S -passes=globalopt --data-layout i32:64-v96:32     | target triple = "amdgcn"
          llc -mtriple=x86_64-linux-gnu                            | target datalayout = "p:16:16-i64:16"
          llc -mtriple=i686-linux-gnu                              | target datalayout = "p:64:64-i64:64"
          llc -mtriple=armv7-linux-gnueabihf                       | target triple = "x86_64-linux-gnu"
          llc -mtriple=arm-macho                                   | ; no system
          llc -mtriple=thumbv7-macho                               | ; no system
          llc -mtriple=armv7-apple-darwin-eabi                     | ; the standard ABI
          llc -mtriple=thumbv7-apple-ios                           | ; Apple's own ABI
          llc                                                      | target triple = "powerpc64le-linux-gnu"
          """)
  void sizesAlignmentsAndOffsetsAreThoseOfTheRunLine(String command, String header) {
    Random random = new Random(command.hashCode());
    StringBuilder text = new StringBuilder("; RUN: " + command + " < %s\n" + header + "\n");
    for (int number = 0; number < 100; number++) {
      List<Type> fields = Stream.generate(() -> RandomTypes.of(random, 2)).limit(3).toList();
      String name = "%t" + number;
      text.append(name + " = type " + new Type.Struct(fields, random.nextInt(5) == 0) + "\n");
      List<String> paths =
          List.of(
              name + ", ptr null, i32 1",
              "{ i8, " + name + " }, ptr null, i32 0, i32 1",
              name + ", ptr null, i32 0, i32 1",
              name + ", ptr null, i32 0, i32 2");
      for (String path : paths) {
        text.append(
            "@g"
                + text.length()
                + " = global i32 add (i32 ptrtoint (ptr getelementptr ("
                + path
                + ") to i32), i32 1)\n");
      }
    }
    String output =
        Llvm.run(text.toString(), command.replaceFirst("^\\w+", "$0-22").split(" +", -1)).output();
    List<Long> theirs =
        Pattern.compile("(?m)(?:global i32|\\.long)\\s+([\\d+]+)$")
            .matcher(output)
            .results()
            .map(it -> Stream.of(it.group(1).split("\\+", -1)).mapToLong(Long::parseLong).sum() - 1)
            .toList();

    assertThat(ours(text.toString())).hasSize(400).isEqualTo(theirs);
  }

  private static List<Long> ours(String text) {
    Checked checked = Checked.of(text, Language.IR);
    return Pattern.compile("(?m)^%t")
        .matcher(text)
        .results()
        .map(it -> checked.describedAt(it.start()))
        .flatMap(
            hover ->
                Stream.concat(
                    SIZE.matcher(hover)
                        .results()
                        .flatMap(it -> Stream.of(it.group(1), it.group(2))),
                    FIELD.matcher(hover).results().skip(1).map(it -> it.group(1))))
        .map(Long::valueOf)
        .toList();
  }
}
