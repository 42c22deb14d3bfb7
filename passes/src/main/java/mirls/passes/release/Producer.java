package mirls.passes.release;

import java.util.Comparator;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import mirls.grammar.file.ParsedFile;
import mirls.grammar.ir.Entity;
import mirls.grammar.ir.IrModule;
import mirls.grammar.ir.Metadata;

/** Reads the release of LLVM from the name that a compiler left in its output. */
final class Producer {
  /** Apple numbers its compilers in its own way. */
  static final Pattern VERSION =
      Pattern.compile("(?<!Apple )\\b((?:clang|flang|flang-new|LLVM) version (\\d{1,3}))\\.");

  /** A linked program has thousands of units, all from one compiler or two. */
  private static final int MOST_UNITS = 8;

  private Producer() {}

  /** The latest, if several are named. A lit test outlives the compiler that first made it. */
  static Optional<Release> of(ParsedFile file) {
    if (!file.runLines().isEmpty()) {
      return Optional.empty();
    }
    return file.modules().stream()
        .flatMap(module -> names(module.ir()))
        .map(VERSION::matcher)
        .filter(Matcher::find)
        .map(
            it ->
                new Release(
                    Integer.parseInt(it.group(2)),
                    Release.Source.PRODUCER,
                    "as the file says that " + it.group(1) + " made it"))
        .max(Comparator.comparingInt(Release::major));
  }

  private static Stream<String> names(IrModule module) {
    Stream<String> idents =
        listed(module, "!llvm.ident")
            .flatMap(
                node -> node instanceof Metadata.Tuple it ? it.elements().stream() : Stream.empty())
            .map(node -> node instanceof Metadata.Text it ? it.text() : "");
    Stream<String> units =
        listed(module, "!llvm.dbg.cu")
            .flatMap(
                node ->
                    node instanceof Metadata.Specialized it
                        ? it.field("producer").stream()
                        : Stream.empty())
            .map(node -> node instanceof Metadata.Literal it ? it.text() : "");
    return Stream.concat(idents, units);
  }

  private static Stream<Metadata> listed(IrModule module, String name) {
    return node(module, name)
        .flatMap(
            list ->
                list instanceof Metadata.Tuple it
                    ? it.elements().stream().limit(MOST_UNITS)
                    : Stream.empty())
        .flatMap(
            item ->
                item instanceof Metadata.Reference it ? node(module, it.name()) : Stream.empty());
  }

  private static Stream<Metadata> node(IrModule module, String name) {
    return module.find(name) instanceof Entity.MetadataDefinition it
        ? Stream.of(it.node())
        : Stream.empty();
  }
}
