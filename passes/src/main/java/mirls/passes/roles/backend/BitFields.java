package mirls.passes.roles.backend;

import java.util.stream.IntStream;
import mirls.passes.roles.Places;
import mirls.passes.roles.RoleSheet;
import mirls.passes.tables.MachineOpcode;

/** Tells which bits the last two or three immediates of a rotate-and-mask instruction pick. */
public final class BitFields {
  private BitFields() {}

  public static void decode(RoleSheet sheet) {
    MachineOpcode opcode = sheet.opcode().orElseThrow();
    int last = opcode.operands().size() - 1;
    if (last < 2
        || IntStream.of(last - 1, last)
            .anyMatch(it -> sheet.immediate(it).orElse(-1) >>> Byte.SIZE != 0)) {
      return;
    }
    int second = (int) sheet.immediate(last - 1).orElseThrow();
    int third = (int) sheet.immediate(last).orElseThrow();
    String name = opcode.target().name() + "/" + opcode.name();
    if (Places.matches("AArch64/[SU]?BFM[WX]ri", name)) {
      moved(sheet, last, second, third, name.endsWith("Wri") ? Integer.SIZE : Long.SIZE);
    } else if (Places.matches("PowerPC/RLW(INM|IMI|NM)8?(_rec)?", name)
        && (second | third) < Integer.SIZE) {
      rotation(sheet, last - 2);
      masked(sheet, last - 1, last, fromTheTop(second, third, Integer.SIZE));
    } else if (Places.matches("PowerPC/RLD(ICL|ICR|IC|IMI)(_32|_64|_rec)*", name)
        && (second | third) < Long.SIZE) {
      rotation(sheet, last - 1);
      boolean isEnd = name.contains("ICR");
      long mask =
          isEnd
              ? fromTheTop(0, third, Long.SIZE)
              : fromTheTop(third, name.contains("ICL") ? 63 : 63 - second, Long.SIZE);
      masked(sheet, isEnd ? -1 : last, isEnd ? last : -1, mask);
    } else if (Places.matches("SystemZ/R[INOX]SBG(N|32)?Z?(Opt)?", name)
        && sheet.immediate(last - 2).isPresent()) {
      rotation(sheet, last);
      masked(
          sheet,
          last - 2,
          last - 1,
          fromTheTop((int) sheet.immediate(last - 2).orElseThrow() & 63, second & 63, Long.SIZE));
      if (name.contains("RISBG") && second > 127) {
        sheet.value(
            last - 1,
            "last bit of the mask, counted from the top",
            sheet.role(last - 1).meaning() + "; the 128 in it clears all other bits",
            "");
      }
    }
  }

  private static void moved(RoleSheet sheet, int last, int rotation, int top, int width) {
    if ((rotation | top) >= width) {
      return;
    }
    int from = top >= rotation ? rotation : 0;
    int to = top >= rotation ? 0 : width - rotation;
    String rest =
        switch (sheet.instruction().opcode().charAt(0)) {
          case 'U' -> "all others are 0";
          case 'S' -> "the sign fills those above" + (to > 0 ? ", and those below are 0" : "");
          default -> "all others stay";
        };
    String meaning =
        "bits %d to %d of the source become bits %d to %d; %s"
            .formatted(from, top, to, to + top - from, rest);
    sheet.describe(last - 1, "rotation to the right", meaning);
    sheet.describe(last, "highest bit taken", meaning);
  }

  private static void rotation(RoleSheet sheet, int index) {
    sheet.describe(index, "rotation to the left", "in bits, before the mask applies");
  }

  private static void masked(RoleSheet sheet, int first, int last, long mask) {
    String meaning = "0x" + Long.toHexString(mask) + " is taken from the rotated value";
    if (first >= 0) {
      sheet.describe(first, "first bit of the mask, counted from the top", meaning);
    }
    if (last >= 0) {
      sheet.describe(last, "last bit of the mask, counted from the top", meaning);
    }
  }

  /** A mask whose first bit comes after its last wraps around. */
  private static long fromTheTop(int first, int last, int width) {
    long all = -1L >>> (Long.SIZE - width);
    long fromFirst = all >>> first;
    long upToLast = all ^ (all >>> last >>> 1);
    return first <= last ? fromFirst & upToLast : fromFirst | upToLast;
  }
}
