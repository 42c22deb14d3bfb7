package mirls.grammar.text;

/** How two versions of a text differ: {@code start..oldEnd} became {@code start..newEnd}. */
public record Change(int start, int oldEnd, int newEnd) {
  /** The smallest change that turns one text into the other. */
  public static Change between(String before, String after) {
    int shorter = Math.min(before.length(), after.length());
    int prefix = 0;
    while (prefix < shorter && before.charAt(prefix) == after.charAt(prefix)) {
      prefix++;
    }
    int oldEnd = before.length();
    int newEnd = after.length();
    while (oldEnd > prefix
        && newEnd > prefix
        && before.charAt(oldEnd - 1) == after.charAt(newEnd - 1)) {
      oldEnd--;
      newEnd--;
    }
    return new Change(prefix, oldEnd, newEnd);
  }

  /** One change that covers this one and a later one. */
  public Change then(Change next) {
    int endBetween = Math.max(newEnd, next.oldEnd);
    return new Change(
        Math.min(start, next.start),
        endBetween - newEnd + oldEnd,
        endBetween - next.oldEnd + next.newEnd);
  }

  /** Where a range of the new text began in the old one, or -1 if the change reaches into it. */
  public int oldStartOf(int from, int to) {
    if (to <= start) {
      return from;
    }
    return from >= newEnd ? from - newEnd + oldEnd : -1;
  }
}
