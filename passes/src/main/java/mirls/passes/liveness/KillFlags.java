package mirls.passes.liveness;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import mirls.grammar.mir.RegisterFlag;
import mirls.grammar.text.Edit;
import mirls.grammar.text.Span;
import mirls.passes.flow.Access;
import mirls.passes.flow.LiveUnits;
import mirls.passes.flow.LiveVirtuals;
import mirls.passes.flow.MachineBlock;
import mirls.passes.flow.MachineSite;
import mirls.passes.flow.Mention;
import mirls.passes.flow.RegisterUnits;
import mirls.passes.flow.Reservations;
import mirls.passes.flow.Step;
import mirls.passes.scope.MirScope;
import mirls.passes.tables.PhysicalRegister;

/** Works out which reads of a block are the last of their values, and edits the flags to match. */
record KillFlags(MirScope scope, LiveUnits live) {
  private static final Pattern KILLED = Pattern.compile("\\bkilled[ \\t]*");
  private static final Pattern AFTER_KILLED = Pattern.compile("\\b(renamable|debug-use)\\b");

  record Edits(List<Edit> removals, List<Edit> additions) {}

  /**
   * @param covers whether a flag on this read says all that one on a register of some name would
   * @param overlaps whether that register shares a part with this one
   */
  private record Read(
      Mention mention,
      boolean isLast,
      boolean mayBeReserved,
      Predicate<String> covers,
      Predicate<String> overlaps) {
    String name() {
      return mention.register().name();
    }

    boolean isMarked() {
      return mention.register().has(RegisterFlag.KILLED);
    }
  }

  Edits of(MachineBlock block) {
    Edits edits = new Edits(new ArrayList<>(), new ArrayList<>());
    LiveVirtuals virtuals = LiveVirtuals.asWholes(scope);
    Set<String> liveVirtuals = new HashSet<>(virtuals.atEnd(block.index()).keySet());
    live.climb(
        block.index(),
        (step, after) -> {
          List<Read> reads = physicalReads(step, after);
          reads.addAll(virtualReads(step, virtuals, liveVirtuals));
          edit(reads, edits);
        });
    return edits;
  }

  private List<Read> physicalReads(Step step, BitSet after) {
    BitSet surviving = RegisterUnits.copy(after);
    step.end(surviving);
    Reservations reservations = live.flow().reservations();
    List<Read> reads = new ArrayList<>();
    for (Access read : step.reads()) {
      PhysicalRegister register = read.register();
      if (!reservations.isReserved(register)) {
        reads.add(
            new Read(
                read.mention(),
                !surviving.intersects(read.units()),
                reservations.mayBeReserved(register),
                name -> scope.target().register(name).filter(register::contains).isPresent(),
                name -> scope.target().register(name).filter(register::overlaps).isPresent()));
      }
    }
    return reads;
  }

  /** Also moves the set of live registers up past the step. */
  private static List<Read> virtualReads(Step step, LiveVirtuals virtuals, Set<String> live) {
    List<Mention> mentions = LiveVirtuals.mentionsIn(step.sites());
    List<Read> reads = new ArrayList<>();
    for (Mention mention : mentions) {
      if (virtuals.written(mention.register()) != 0) {
        live.remove(mention.register().name());
      }
    }
    for (Mention mention : mentions) {
      if (mention.register().isDef() && virtuals.read(mention.register()) != 0) {
        live.add(mention.register().name());
      }
    }
    for (Mention mention : mentions) {
      String name = mention.register().name();
      if (mention.isRead() && !mention.site().isPhi()) {
        reads.add(new Read(mention, !live.contains(name), false, name::equals, name::equals));
      }
    }
    reads.forEach(it -> live.add(it.name()));
    return reads;
  }

  private void edit(List<Read> reads, Edits edits) {
    List<Read> marked = new ArrayList<>();
    for (Read read : reads) {
      if (read.isMarked() && read.isLast) {
        marked.add(read);
      } else if (read.isMarked()) {
        edits.removals.addAll(removals(read));
      }
    }
    List<Read> candidates =
        reads.stream()
            .filter(it -> it.isLast && !it.mayBeReserved && !isReadLaterInBundle(it, reads))
            .toList();
    for (Read read : candidates) {
      Predicate<Read> saysIt =
          it -> it.mention.site().equals(read.mention.site()) && it.covers.test(read.name());
      if (marked.stream().noneMatch(saysIt)
          && candidates.stream().filter(saysIt).allMatch(it -> it.name().equals(read.name()))) {
        marked.add(read);
        edits.additions.add(addition(read));
      }
    }
  }

  /** A bundle may be taken apart later, and its flags must hold then too. */
  private static boolean isReadLaterInBundle(Read read, List<Read> reads) {
    MachineSite site = read.mention.site();
    return (site.bundled() || (site.headsBundle() && !site.opcode().equals("BUNDLE")))
        && reads.stream()
            .anyMatch(
                it ->
                    it.mention.site().position() > site.position()
                        && read.overlaps.test(it.name()));
  }

  private List<Edit> removals(Read read) {
    Span flags = flagsOf(read);
    return KILLED
        .matcher(scope.source().slice(flags))
        .results()
        .map(
            it ->
                Edit.delete(
                    new Span(it.start(), it.end()).shift(flags.start()),
                    read.name() + " is still live after " + read.mention.site().opcode()))
        .toList();
  }

  /** The flag goes where llc prints it. */
  private Edit addition(Read read) {
    Span flags = flagsOf(read);
    Matcher later = AFTER_KILLED.matcher(scope.source().slice(flags));
    return Edit.insert(
        later.find() ? flags.start() + later.start() : flags.end(),
        "killed ",
        read.mention.site().opcode() + " is the last to read " + read.name());
  }

  private static Span flagsOf(Read read) {
    return new Span(read.mention.span().start(), read.mention.nameSpan().start());
  }
}
