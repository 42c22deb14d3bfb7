package mirls.passes.release;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import mirls.grammar.file.ParsedFile;
import mirls.grammar.text.Code;
import mirls.grammar.text.Diagnostic;
import mirls.grammar.text.Form;

/**
 * The release that a file is for, and its syntax that this release lacks.
 *
 * <pre>
 * nothing stated: %0:_(i32) = ...   one warning for the file, which is then read as LLVM 23's
 * LLVM 22 stated: %0:_(i32) = ...   an error in each function
 * </pre>
 */
public record FileRelease(Release release, List<Diagnostic> findings) {
  /** The version of the tables is the one that counts where nothing tells another. */
  public static FileRelease of(ParsedFile file, Optional<Release> stated, int tables) {
    Release named = stated.orElseGet(() -> fromText(file, Optional.empty(), tables));
    if (file.suits(named.major())) {
      return new FileRelease(named, List.of());
    }
    List<Form.Use> uses = file.forms();
    Optional<Form.Use> newest =
        uses.stream()
            .reduce((first, next) -> next.form().first() > first.form().first() ? next : first);
    Release release = stated.orElseGet(() -> fromText(file, newest, tables));
    List<Diagnostic> findings = new ArrayList<>();
    if (release.source() == Release.Source.SYNTAX && release.major() > tables) {
      Form.Use use = newest.orElseThrow();
      findings.add(
          Diagnostic.doubt(
              use.span(),
              Code.SYNTAX_NEWER,
              needs(use.form())
                  + ", so this file is read as for that release; name its version to confirm it"));
    }
    for (Form.Use use : uses) {
      if (release.major() < use.form().first()) {
        findings.add(tooNew(use, release));
      } else if (release.major() > use.form().last()) {
        findings.add(
            Diagnostic.doubt(
                use.span(),
                Code.SYNTAX_OUTDATED,
                release.label()
                    + " no longer has "
                    + use.form().description()
                    + advice(use.form())));
      }
    }
    return new FileRelease(release, findings);
  }

  /** Syntax that the producer lacks shows that a later tool has rewritten its output. */
  private static Release fromText(ParsedFile file, Optional<Form.Use> newest, int tables) {
    int needed = newest.map(use -> use.form().first()).orElse(0);
    Optional<Release> producer = Producer.of(file);
    if (producer.isPresent() && producer.get().major() >= needed) {
      return producer.get();
    }
    return needed > tables || (producer.isPresent() && needed < tables)
        ? new Release(
            needed,
            Release.Source.SYNTAX,
            "the first that has " + newest.orElseThrow().form().description())
        : new Release(tables, Release.Source.DEFAULT, "as nothing names another");
  }

  private static Diagnostic tooNew(Form.Use use, Release release) {
    String message =
        needs(use.form()) + ", and this file is for " + release.label() + advice(use.form());
    return use.form().isTolerated()
        ? Diagnostic.doubt(use.span(), Code.SYNTAX_NEWER, message)
        : Diagnostic.error(use.span(), Code.SYNTAX_NEWER, message);
  }

  private static String needs(Form form) {
    return form.description() + " needs LLVM " + form.first();
  }

  private static String advice(Form form) {
    return form.advice().isEmpty() ? "" : ": " + form.advice();
  }
}
