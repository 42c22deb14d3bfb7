package mirls.passes.origin;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import mirls.grammar.syntax.Resources;
import mirls.passes.flow.MachineSite;
import mirls.passes.tables.Target;

/** A row of {@code transfers.txt}, which explains the columns. */
record Transfer(String backend, String kind, int number, Pattern opcodes) {
  static final List<Transfer> ALL =
      new String(Resources.read(Transfer.class, "transfers.txt"), StandardCharsets.UTF_8)
          .lines()
          .filter(line -> !line.isBlank() && !line.startsWith("#"))
          .map(line -> line.split(" +", -1))
          .map(
              row ->
                  new Transfer(row[0], row[1], Integer.parseInt(row[2]), Pattern.compile(row[3])))
          .toList();

  static Optional<Transfer> of(Target target, MachineSite site) {
    return ALL.stream()
        .filter(
            it -> it.backend.equals(target.name()) && it.opcodes.matcher(site.opcode()).matches())
        .findFirst();
  }
}
