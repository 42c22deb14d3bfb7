package mirls.server.toolchain;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import mirls.grammar.file.Language;
import mirls.grammar.file.ParsedFile;
import mirls.grammar.mir.MachineFunction;
import mirls.grammar.mir.MachineInstruction;
import mirls.grammar.text.Edit;
import mirls.grammar.text.Node;
import mirls.grammar.text.Placed;
import mirls.grammar.text.Workers;
import mirls.passes.analysis.Analysis;
import mirls.passes.scope.Settings;
import mirls.passes.tables.TargetSpec;
import mirls.server.testing.Repository;
import mirls.server.testing.Tools;
import org.junit.jupiter.api.Test;

/**
 * The share of the machine verifier's messages that land on their instruction's line. The truth
 * comes from LLVM: in a second run each instruction carries its line number as a symbol, which the
 * verifier prints back. The code under test sees only the run without them.
 */
class PlacementTest {
  private static final Pattern TAG = Pattern.compile("(?m)^- instruction: .*<mcsymbol line(\\d+)>");

  @Test
  void messagesLandOnTheirInstruction() throws IOException {
    Path corpus = Repository.corpus();
    Verifier verifier = new Verifier(Toolchain.in(Tools.llvm()), Workers.INLINE);
    int named = 0;
    List<String> misses = new ArrayList<>();
    for (String entry : Files.readAllLines(corpus.resolve("manifest.tsv"))) {
      String[] row = entry.split("\t", -1);
      if (!row[0].endsWith(".mir") || !row[4].equals("verify-error")) {
        continue;
      }
      ParsedFile file =
          ParsedFile.parse(Repository.read(corpus.resolve("test").resolve(row[0])), Language.MIR);
      TargetSpec target = new TargetSpec(row[1], row[2], row[3]);
      ModuleInput input = ModuleInput.all(new Analysis(file, Settings.DEFAULT)).get(0);
      String errors = verifier.llc(input.text(), target).err();
      List<Complaint> placed = MachineMessages.place(input, errors);
      List<String> plain = reports(errors);
      List<String> tagged = reports(verifier.llc(withLineTags(file), target).err());
      for (int index = 0; index < plain.size(); index++) {
        if (plain.get(index).contains("\n- instruction: ")) {
          named++;
          int line = file.source().lineOf(placed.get(index).diagnostic().span().start()) + 1;
          Matcher tag = TAG.matcher(tagged.size() == plain.size() ? tagged.get(index) : "");
          String truth = tag.find() ? tag.group(1) : "unknown";
          if (!truth.equals(Integer.toString(line))) {
            misses.add(row[0] + ":" + line + ", but the line is " + truth);
          }
        }
      }
    }
    misses.forEach(System.out::println);
    System.out.println((named - misses.size()) + " of " + named + " messages are on their line");
    assertThat(named).isGreaterThan(100);
    assertThat(misses).hasSizeLessThanOrEqualTo(named / 20);
  }

  private static List<String> reports(String errors) {
    return Stream.of(errors.split("\\*\\*\\* Bad machine code", -1)).skip(1).toList();
  }

  private static String withLineTags(ParsedFile file) {
    List<Edit> tags = new ArrayList<>();
    for (Placed<MachineFunction> function :
        file.modules().get(0).machineFunctions().all(0, MachineFunction.class)) {
      for (Placed<MachineInstruction> placed :
          function.node().body().all(function.origin(), MachineInstruction.class)) {
        MachineInstruction it = placed.node();
        int opcodeEnd = it.opcodeWord().end();
        int end = it.operands().stream().mapToInt(Node::end).reduce(opcodeEnd, Math::max);
        String tag =
            " pre-instr-symbol <mcsymbol line"
                + (file.source().lineOf(placed.span().start()) + 1)
                + ">";
        String tagged = end > opcodeEnd ? "," + tag : tag + (it.annotations().isEmpty() ? "" : ",");
        tags.add(Edit.insert(placed.origin() + end, tagged, "tag"));
      }
    }
    return Edit.apply(file.source().content(), tags);
  }
}
