package mirls.server.features.checks;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import mirls.grammar.file.ParsedFile;
import mirls.grammar.lit.CheckPrefixes;
import mirls.grammar.lit.FileCheckCall;
import mirls.grammar.text.Edit;
import mirls.grammar.text.Span;
import mirls.grammar.text.Wording;
import mirls.passes.lit.Bindings;
import mirls.passes.lit.Checks;
import mirls.server.features.RenameRefusal;

/** Renames a prefix or a variable of FileCheck, or throws {@link RenameRefusal}. */
public record CheckRename(ParsedFile file, CheckNames names, CheckName old) {
  private static final Pattern PREFIX = Pattern.compile("[A-Za-z][\\w-]*");
  private static final Pattern VARIABLE = Pattern.compile("\\$?[A-Za-z_]\\w*");
  private static final Pattern OF_LIT =
      Pattern.compile("COM|.*(RUN|DEFINE|XFAIL|REQUIRES|UNSUPPORTED)");

  public CheckRename {
    if (old.name().startsWith("@")) {
      throw new RenameRefusal(old.name() + " is FileCheck's own, and cannot be renamed");
    }
  }

  public List<Edit> edits(String typed) {
    String name = typed.strip();
    if (name.equals(old.name())) {
      return List.of();
    }
    String reason = "Rename " + old.name() + " to " + name;
    List<Edit> edits = new ArrayList<>();
    names.like(old).forEach(it -> edits.add(new Edit(it.span(), name, reason)));
    if (old.kind() == CheckName.Kind.PREFIX) {
      require(PREFIX.matcher(name).matches(), name, "use a letter, then letters, digits, - and _");
      require(
          !OF_LIT.matcher(name).matches() && CheckPrefixes.prefixOf(name).equals(name),
          name,
          "lit or FileCheck would read that as another directive");
      edits.addAll(inRunLines(name, reason));
    } else {
      require(
          VARIABLE.matcher(name).matches(), name, "use letters, digits and _, with no digit first");
    }
    require(
        shape(names.checks()).equals(shape(after(edits))),
        name,
        "that name is in use, or the test would read its lines otherwise");
    return edits;
  }

  /** A call that relied on the default prefix must now name it. */
  private List<Edit> inRunLines(String name, String reason) {
    Set<FileCheckCall> own =
        names.checks().runs().stream().map(Checks.Run::call).collect(Collectors.toSet());
    List<Edit> edits = new ArrayList<>();
    for (FileCheckCall call : names.checks().calls()) {
      require(
          call.prefixes().stream().noneMatch(it -> it.text().equals(name)),
          name,
          "a RUN line has that prefix already");
      require(
          call.prefixes().stream().noneMatch(it -> it.text().contains("%")),
          name,
          "a RUN line gets a prefix from a substitution");
      if (call.prefixes().stream().anyMatch(it -> it.text().equals(old.name()))) {
        require(own.contains(call), name, "a RUN line uses " + old.name() + " with another file");
        if (call.hasDefaultPrefix()) {
          edits.add(Edit.insert(call.tool().end(), " --check-prefix=" + name, reason));
        }
      }
    }
    return edits.stream().distinct().toList();
  }

  private Checks after(List<Edit> edits) {
    return new Checks(
        ParsedFile.parse(Edit.apply(file.source().content(), edits), file.language()));
  }

  /** All that a rename must keep: the lines that each call reads, and what each use is bound to. */
  private static List<Object> shape(Checks checks) {
    List<Object> shape = new ArrayList<>();
    for (Checks.Run run : checks.runs()) {
      shape.add(
          checks.readBy(run).stream()
              .map(it -> List.of(checks.source().lineOf(it.start()), it.line().kind()))
              .toList());
      shape.add(
          Bindings.of(checks, run).stream()
              .map(it -> it.definition().map(name -> place(checks, name.span())))
              .toList());
    }
    return shape;
  }

  /** A line, and which of its names it is. */
  private static List<Integer> place(Checks checks, Span name) {
    int line = checks.source().lineOf(name.start());
    long before =
        checks.at(name.start()).stream()
            .flatMap(it -> it.pattern().variables().stream())
            .filter(it -> it.name().start() < name.start())
            .count();
    return List.of(line, (int) before);
  }

  private static void require(boolean holds, String name, String rule) {
    if (!holds) {
      throw new RenameRefusal("cannot rename to " + Wording.quote(name) + ": " + rule);
    }
  }
}
