package mirls.server.toolchain;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import mirls.grammar.text.Change;
import mirls.grammar.text.Code;
import mirls.grammar.text.Diagnostic;
import mirls.grammar.text.Severity;
import mirls.grammar.text.SourceText;
import mirls.grammar.text.Span;

/** What the user's LLVM said of one text. It also serves for later edits of that text. */
public final class Verdict {
  private static final Pattern NAMES_A_RELEASE = Pattern.compile("LLVM \\d+ ");

  private final SourceText verified;
  private final List<Complaint> complaints;
  private final List<Span> acceptedModules;

  Verdict(SourceText verified, List<Complaint> complaints, List<Span> acceptedModules) {
    this.verified = verified;
    this.complaints = List.copyOf(complaints);
    this.acceptedModules = List.copyOf(acceptedModules);
  }

  /** Our findings and LLVM's, in source order, with no mistake told twice. */
  public List<Diagnostic> merge(SourceText source, List<Diagnostic> ours) {
    Change change = Change.between(verified.content(), source.content());
    List<Diagnostic> merged = new ArrayList<>(ours);
    merged.removeIf(found -> isAboutAName(found) && wasAccepted(source, change, found.span()));
    Set<Diagnostic> added = new LinkedHashSet<>();
    for (Complaint complaint : complaints) {
      moved(complaint, change)
          .filter(it -> !absorb(merged, it))
          .ifPresent(it -> added.add(it.diagnostic()));
    }
    merged.addAll(added);
    merged.sort(Comparator.comparingInt(found -> found.span().start()));
    return merged;
  }

  /** A warning that only says that the tables or word lists of one LLVM lack something. */
  private static boolean isAboutAName(Diagnostic found) {
    // LLVM loads these whatever it knows, so that it does proves nothing.
    boolean isAlwaysLoaded =
        found.code().family().equals("fold") || found.code() == Code.STATEPOINT_CONVENTION;
    return found.severity() == Severity.WARNING
        && !isAlwaysLoaded
        && (found.code().toString().contains(".unknown-")
            || NAMES_A_RELEASE.matcher(found.message()).lookingAt());
  }

  /** Within edited text, a name counts as accepted if an accepted module had it. */
  private boolean wasAccepted(SourceText source, Change change, Span name) {
    int old = change.oldStartOf(name.start(), name.end());
    if (old >= 0) {
      return acceptedModules.stream().anyMatch(module -> module.touches(old));
    }
    Pattern word =
        Pattern.compile(
            "(?m)^[^;#\\n]*?(?<![\\w.-])" + Pattern.quote(source.slice(name)) + "(?![\\w.-])");
    return acceptedModules.stream()
        .anyMatch(
            module -> word.matcher(verified.content()).region(module.start(), module.end()).find());
  }

  /** A message goes when the text that it is about is edited. */
  private static Optional<Complaint> moved(Complaint complaint, Change change) {
    Span subject = complaint.subject();
    boolean unchanged = change.start() == change.oldEnd() && change.start() == change.newEnd();
    if (unchanged || subject.end() < change.start()) {
      return Optional.of(complaint);
    }
    return subject.start() >= change.oldEnd()
        ? Optional.of(complaint.shift(change.newEnd() - change.oldEnd()))
        : Optional.empty();
  }

  /**
   * Whether we say it already. Our doubt about a name that LLVM's parser rejects becomes an error.
   */
  private static boolean absorb(List<Diagnostic> ours, Complaint complaint) {
    Diagnostic theirs = complaint.diagnostic();
    for (int index = 0; index < ours.size(); index++) {
      Diagnostic found = ours.get(index);
      if (!complaint.subject().touches(found.span().start())) {
        continue;
      }
      if (found.isError() || found.severity() == theirs.severity()) {
        return true;
      }
      if (isAboutAName(found) && theirs.code() == Code.LLVM_PARSE) {
        ours.set(
            index, new Diagnostic(found.span(), theirs.severity(), found.code(), found.message()));
        return true;
      }
    }
    return false;
  }
}
