package mirls.passes.hoist;

import java.util.Random;

/** Constants of the shapes that targets have tricks for, which uniform bits would never have. */
public final class RandomConstants {
  private RandomConstants() {}

  public static long next(Random random) {
    long value = shaped(random);
    long changed =
        switch (random.nextInt(12)) {
          case 0 -> value | shaped(random);
          case 1 -> value ^ shaped(random);
          case 2 -> value + random.nextInt(-4096, 4096);
          case 3 -> value << random.nextInt(Long.SIZE);
          case 4 -> value >>> random.nextInt(Long.SIZE);
          case 5 -> value ^ (1L << random.nextInt(Long.SIZE));
          case 6 -> value ^ piece(random);
          case 7 -> value ^ piece(random) ^ piece(random);
          case 8 -> value ^ (value << random.nextInt(Long.SIZE));
          default -> value;
        };
    return random.nextInt(3) == 0 ? ~changed : changed;
  }

  private static long shaped(Random random) {
    long word = random.nextInt() >> random.nextInt(Integer.SIZE);
    return switch (random.nextInt(10)) {
      case 0 -> random.nextLong() >> random.nextInt(Long.SIZE);
      case 1 -> word;
      case 2 -> Integer.toUnsignedLong(random.nextInt() << random.nextInt(Integer.SIZE));
      case 3 -> Long.rotateLeft(word, random.nextInt(Long.SIZE));
      case 4 -> ((long) (random.nextInt() << random.nextInt(16))) * (1 + (2 << random.nextInt(3)));
      case 5 -> repeated(word, 8 << random.nextInt(3));
      case 6 -> 1L << random.nextInt(Long.SIZE);
      default -> pattern(random, random.nextBoolean() ? Long.SIZE : 2 << random.nextInt(5));
    };
  }

  private static long pattern(Random random, int period) {
    long run = (1L << random.nextInt(1, period)) - 1;
    return Long.rotateLeft(repeated(run, period), random.nextInt(Long.SIZE));
  }

  private static long repeated(long bits, int period) {
    long value = bits & (-1L >>> (Long.SIZE - period));
    for (int filled = period; filled < Long.SIZE; filled *= 2) {
      value |= value << filled;
    }
    return value;
  }

  private static long piece(Random random) {
    return (long) random.nextInt(1 << 16) << (16 * random.nextInt(4));
  }
}
