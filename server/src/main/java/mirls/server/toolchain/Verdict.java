package mirls.server.toolchain;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import mirls.grammar.text.Code;
import mirls.grammar.text.Diagnostic;
import mirls.grammar.text.SourceText;
import mirls.grammar.text.Spelling;

/** What the user's LLVM said of one text. It also serves for later edits of that text. */
public final class Verdict {
  /** What a finding says, wherever it is. */
  private record Claim(Code code, String subject, String message) {
    static Claim of(SourceText source, Diagnostic found) {
      return new Claim(
          found.code(), source.slice(found.span()), Spelling.withoutQuestion(found.message()));
    }
  }

  private final SourceText verified;
  private final List<Complaint> complaints;
  private final Acceptance acceptance;

  /** Of our findings in the verified text. */
  private final List<Diagnostic> overruled;

  Verdict(SourceText verified, List<Complaint> complaints, Acceptance acceptance) {
    this(verified, List.copyOf(complaints), acceptance, List.of());
  }

  private Verdict(
      SourceText verified,
      List<Complaint> complaints,
      Acceptance acceptance,
      List<Diagnostic> overruled) {
    this.verified = verified;
    this.complaints = complaints;
    this.acceptance = acceptance;
    this.overruled = overruled;
  }

  /** Given our findings in the verified text, it can tell them from those that an edit brings. */
  public Verdict knowing(List<Diagnostic> ours) {
    return new Verdict(
        verified, complaints, acceptance, ours.stream().filter(acceptance::overrules).toList());
  }

  public boolean isAbout(SourceText source) {
    return verified.content().equals(source.content());
  }

  public boolean rejects() {
    return complaints.stream().anyMatch(complaint -> complaint.diagnostic().isError());
  }

  /** Our findings and LLVM's, in source order, with no mistake told twice. */
  public List<Diagnostic> merge(SourceText source, List<Diagnostic> ours) {
    LineMap lines = new LineMap(verified, source);
    Function<Diagnostic, Optional<Diagnostic>> remains = remains(source, lines);
    List<Diagnostic> merged = new ArrayList<>();
    ours.forEach(found -> remains.apply(found).ifPresent(merged::add));
    Set<Diagnostic> added = new LinkedHashSet<>();
    for (Complaint complaint : complaints) {
      lines
          .distanceOf(complaint.subject())
          .map(complaint::shift)
          .filter(it -> !absorb(source, merged, it))
          .ifPresent(it -> added.add(it.diagnostic()));
    }
    merged.addAll(added);
    merged.sort(Comparator.comparingInt(found -> found.span().start()));
    return merged;
  }

  /** For each finding of ours in a text, what is left of it. */
  public Function<Diagnostic, Optional<Diagnostic>> remains(SourceText source) {
    return remains(source, new LineMap(verified, source));
  }

  private Function<Diagnostic, Optional<Diagnostic>> remains(SourceText source, LineMap lines) {
    if (lines.isSame()) {
      return found ->
          acceptance.overrules(found) ? acceptance.remainsOf(found) : Optional.of(found);
    }
    Map<Diagnostic, Diagnostic> onUneditedLines = new HashMap<>();
    Set<Claim> anywhere = new HashSet<>();
    for (Diagnostic old : overruled) {
      lines.distanceOf(old.span()).ifPresent(by -> onUneditedLines.put(plain(old.shift(by)), old));
      // What LLVM knows, such as an opcode, it also knows on a new line.
      if ((!old.isError() || Acceptance.isAboutAName(old)) && acceptance.remainsOf(old).isEmpty()) {
        anywhere.add(Claim.of(verified, old));
      }
    }
    return found -> {
      Diagnostic old = onUneditedLines.get(plain(found));
      if (old != null) {
        return acceptance
            .remainsOf(old)
            .map(left -> left.shift(found.span().start() - old.span().start()));
      }
      return Optional.of(found).filter(it -> !anywhere.contains(Claim.of(source, it)));
    };
  }

  private static Diagnostic plain(Diagnostic found) {
    return new Diagnostic(
        found.span(), found.severity(), found.code(), Spelling.withoutQuestion(found.message()));
  }

  /** Whether we say it already. Our doubt about the place that LLVM rejects becomes an error. */
  private static boolean absorb(SourceText source, List<Diagnostic> ours, Complaint complaint) {
    Diagnostic theirs = complaint.diagnostic();
    List<Diagnostic> within =
        ours.stream().filter(found -> complaint.subject().touches(found.span().start())).toList();
    if (within.stream().anyMatch(it -> it.isError() || it.severity() == theirs.severity())) {
      return true;
    }
    int line = source.lineOf(theirs.span().start());
    Optional<Diagnostic> confirmed =
        within.stream()
            .filter(
                found -> Acceptance.isInDoubt(found) && found.code() != Code.TARGET_UNKNOWN_TRIPLE)
            .filter(found -> source.lineOf(found.span().start()) == line)
            .min(Comparator.comparing(found -> !found.span().touches(theirs.span())));
    // The two may mean different faults of one line, so LLVM's words are kept.
    confirmed.ifPresent(
        doubt ->
            ours.set(
                ours.indexOf(doubt),
                Diagnostic.error(
                    doubt.span(),
                    doubt.code(),
                    doubt.message() + " (your LLVM: " + theirs.message() + ")")));
    return confirmed.isPresent();
  }
}
