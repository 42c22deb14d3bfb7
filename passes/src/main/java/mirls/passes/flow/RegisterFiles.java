package mirls.passes.flow;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import mirls.passes.scope.MirScope;
import mirls.passes.tables.PhysicalRegister;
import mirls.passes.tables.RegisterClass;
import mirls.passes.tables.SubRegisterIndex;
import mirls.passes.tables.UsualClass;

/**
 * Sorts the registers of one function into the sets that compete for the same hardware, such as
 * {@code gr8} and {@code gr64}. A tuple counts as each register that it is made of.
 */
final class RegisterFiles {
  /** The halves of a register, such as {@code $al} and {@code $ah}, make no tuple. */
  private static final int LEAST_PIECE_BITS = 32;

  /** One register of a file, which is taken if any of some lanes is live. */
  record Piece(File file, long lanes) {}

  /** One register of a file, which is taken if any of some units is live. */
  record Slot(File file, BitSet units) {}

  /** Named after the widest class of it that the function uses. */
  static final class File {
    final int index;
    private final BitSet units;
    private String name;
    private int bits;
    private int members;

    private File(int index, String name, BitSet units) {
      this.index = index;
      this.name = name;
      this.units = units;
    }

    String name() {
      return name;
    }
  }

  private final MirScope scope;
  private final List<File> files = new ArrayList<>();
  private final Map<List<RegisterClass>, Optional<RegisterClass>> usual = new HashMap<>();
  private final Map<RegisterClass, File> byClass = new HashMap<>();
  private final Map<RegisterClass, List<SubRegisterIndex>> splits = new HashMap<>();
  private final Map<String, List<Piece>> byKind = new HashMap<>();

  RegisterFiles(MirScope scope) {
    this.scope = scope;
  }

  List<File> all() {
    return files;
  }

  /** A generic register counts once for its bank. One of an unknown class counts nowhere. */
  List<Piece> piecesOf(RegisterKinds.Kind kind) {
    return byKind.computeIfAbsent(
        kind.name(),
        name -> {
          RegisterClass own = kind.registerClass();
          if (own != null) {
            return piecesOf(own);
          }
          String bank = name.equals(RegisterKinds.NO_BANK) ? "generic" : name;
          return kind.isGeneric()
              ? List.of(new Piece(add(bank, new BitSet()), LiveValues.ALL_LANES))
              : List.of();
        });
  }

  /** The allocatable registers that the function names. Those that overlap share a slot. */
  List<Slot> slotsOf(PhysicalFlow flow) {
    List<Slot> slots = new ArrayList<>();
    for (PhysicalRegister register : flow.units().named()) {
      RegisterClass own = usualClass(register).orElse(null);
      if (own == null || flow.reservations().isReserved(register)) {
        continue;
      }
      List<SubRegisterIndex> split = split(own);
      for (PhysicalRegister piece :
          split.isEmpty()
              ? List.of(register)
              : split.stream().flatMap(it -> register.subRegister(it).stream()).toList()) {
        BitSet units = RegisterUnits.copy(flow.units().of(piece));
        slots.stream().filter(it -> it.units.intersects(units)).forEach(it -> units.or(it.units));
        slots.removeIf(it -> it.units.intersects(units));
        slots.add(new Slot(fileOf(usualClass(piece).orElse(own)), units));
      }
    }
    return slots;
  }

  private List<Piece> piecesOf(RegisterClass own) {
    List<PhysicalRegister> members = own.members();
    if (members.isEmpty()) {
      return List.of();
    }
    // The first and last members are often special, as $exec is among the scalar pairs.
    PhysicalRegister typical = members.get(members.size() / 2);
    List<SubRegisterIndex> split = split(own);
    if (split.isEmpty()) {
      return List.of(new Piece(fileOf(usualClass(typical).orElse(own)), LiveValues.ALL_LANES));
    }
    return split.stream()
        .map(
            it ->
                new Piece(
                    fileOf(typical.subRegister(it).flatMap(this::usualClass).orElse(own)),
                    it.laneMask()))
        .toList();
  }

  /** The registers that the members of a class are made of; none unless they are tuples. */
  private List<SubRegisterIndex> split(RegisterClass whole) {
    return splits.computeIfAbsent(whole, RegisterFiles::findSplit);
  }

  private static List<SubRegisterIndex> findSplit(RegisterClass whole) {
    List<SubRegisterIndex> parts =
        whole.subRegisterIndices().stream()
            .filter(it -> it.extent().size() >= LEAST_PIECE_BITS || it.extent().size() < 0)
            .filter(it -> isAllocatable(whole, it))
            .toList();
    List<Long> leaves =
        parts.stream()
            .map(SubRegisterIndex::laneMask)
            .filter(
                lanes ->
                    parts.stream()
                        .noneMatch(it -> it.laneMask() != lanes && (it.laneMask() & ~lanes) == 0))
            .distinct()
            .toList();
    if (leaves.size() < 2) {
      return List.of();
    }
    return leaves.stream()
        .flatMap(
            leaf ->
                parts.stream()
                    .filter(
                        part ->
                            leaves.stream()
                                .allMatch(it -> it.equals(leaf) == ((part.laneMask() & it) != 0)))
                    .max(Comparator.comparingInt(it -> it.extent().size()))
                    .stream())
        .toList();
  }

  private static boolean isAllocatable(RegisterClass whole, SubRegisterIndex index) {
    return whole.members().stream()
        .limit(1)
        .flatMap(it -> it.subRegister(index).stream())
        .flatMap(it -> it.classes().stream())
        .anyMatch(RegisterClass::isAllocatable);
  }

  private Optional<RegisterClass> usualClass(PhysicalRegister register) {
    return usual.computeIfAbsent(register.classes(), unused -> UsualClass.of(register));
  }

  private File fileOf(RegisterClass own) {
    return byClass.computeIfAbsent(
        own,
        unused -> {
          BitSet units = new BitSet();
          own.members().forEach(it -> units.or(it.units()));
          File file =
              files.stream()
                  .filter(it -> it.units.intersects(units))
                  .findFirst()
                  .orElseGet(() -> add(own.name(), units));
          int bits = scope.subtargets().get(0).sizeOf(own).bits();
          if (bits > file.bits || (bits == file.bits && own.memberCount() < file.members)) {
            file.members = own.memberCount();
            file.bits = bits;
            file.name = own.name();
          }
          return file;
        });
  }

  private File add(String name, BitSet units) {
    File file = new File(files.size(), name, units);
    files.add(file);
    return file;
  }
}
