package mirls.server.features.extract;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mirls.grammar.dump.Banner;
import mirls.grammar.dump.Section;
import mirls.passes.tables.TargetSpec;

/** The comments that an extract starts with: how to run it, and what the dump did not hold. */
final class Preamble {
  /** Lit hands a RUN line to a shell, so no other word of a log gets into one. */
  private static final Pattern HARMLESS = Pattern.compile("[\\w.+,-]+");

  private final String sign;
  private final Set<String> omissions = new LinkedHashSet<>();

  /** The sign is that which starts a comment. */
  Preamble(String sign) {
    this.sign = sign;
  }

  /** Completes "The dump does not hold ...". */
  void lacks(String what) {
    omissions.add(what);
  }

  /** What was printed before a pass is that pass's input. */
  String llc(TargetSpec target, String pass) {
    String run = HARMLESS.matcher(pass).matches() ? pass : "none";
    return comment(
        "RUN: llc" + options(target) + " -run-pass=" + run + " -verify-machineinstrs -o - %s");
  }

  String opt(TargetSpec target) {
    return comment("RUN: opt" + options(target) + " -passes=verify -S %s");
  }

  private static String options(TargetSpec target) {
    return Stream.of(
            List.of("mtriple", target.triple()),
            List.of("mcpu", target.cpu()),
            List.of("mattr", target.attrs()))
        .filter(option -> HARMLESS.matcher(option.get(1)).matches())
        .map(option -> " -" + option.get(0) + "=" + option.get(1))
        .collect(Collectors.joining());
  }

  String notes(Section section) {
    Banner banner = section.banner();
    String origin = "From a dump" + (banner == null ? "" : ", " + banner.when()).replace(':', '.');
    return sign
        + "\n"
        + comment(origin + (omissions.isEmpty() ? "." : ". The dump does not hold"))
        + omissions.stream().map(it -> comment("- " + it)).collect(Collectors.joining());
  }

  private String comment(String text) {
    return sign + " " + text.replaceAll("\\p{Cc}", "?") + "\n";
  }
}
