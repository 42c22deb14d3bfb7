package mirls.server.testing;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** A scratch folder of tests, for the lit of LLVM 22 to run. */
public record LitSuite(Path folder) {
  private static final Pattern PASSED = Pattern.compile("(?m)^(?:PASS|XFAIL): suite :: (\\S+) ");

  public void add(String name, byte[] content) throws IOException {
    Path file = folder.resolve(name);
    Files.createDirectories(file.getParent());
    Files.write(file, content);
  }

  /** The names of the tests that end as they should. */
  public Set<String> passing() throws IOException {
    Path lit = Tools.llvm().resolve("lit");
    Tools.assume(Files.isExecutable(lit), "needs the lit of llvm-22-tools");
    Files.createDirectories(folder);
    Files.writeString(
        folder.resolve("lit.cfg"),
        """
        import lit.formats
        config.name = 'suite'
        config.suffixes = ['.ll', '.mir']
        config.test_format = lit.formats.ShTest(False)
        config.environment['PATH'] = '%s:' + config.environment['PATH']
        config.environment['LLVM_DISABLE_SYMBOLIZATION'] = '1'
        config.substitutions.append(('%%llc_dwarf', 'llc'))
        for name in 'aarch64 amdgpu arm mips powerpc riscv x86'.split():
            config.available_features.add(name + '-registered-target')
        """
            .formatted(Tools.llvm()));
    Path log = folder.resolve("lit.log");
    new ProcessBuilder(lit.toString(), folder.toString())
        .redirectErrorStream(true)
        .redirectOutput(log.toFile())
        .start()
        .onExit()
        .join();
    return PASSED
        .matcher(Files.readString(log, StandardCharsets.ISO_8859_1))
        .results()
        .map(found -> found.group(1))
        .collect(Collectors.toSet());
  }
}
