package gridrules;

import java.security.SecureRandom;
import java.util.*;

/**
 * Takes the place of Random and ThreadLocalRandom. All instances draw from one generator, so even
 * one that is kept in a static field gives numbers that depend only on the current request.
 */
public final class SeededRandom extends Random {
  private static final long CLOCK_SLACK_MILLIS = 600_000;
  private static final long NANOS_PER_MILLI = 1_000_000;
  private static final SeededRandom SHARED = new SeededRandom();

  /** SplittableRandom mixes its seed well. Random gives much the same for neighbouring seeds. */
  private static SplittableRandom generator = new SplittableRandom(0);

  /** The generator that the student asked for by giving a fixed seed, if there is one. */
  private Random fixed;

  private SeededRandom() {
    // Random's own constructor has called setSeed.
    fixed = null;
  }

  static void seed(long seed) {
    generator = new SplittableRandom(seed);
  }

  public static SeededRandom current() {
    return SHARED;
  }

  /** Takes the place of Math.random. */
  public static double random() {
    return SHARED.nextDouble();
  }

  public static void shuffle(List<?> list) {
    shuffle(list, SHARED);
  }

  public static void shuffle(List<?> list, Random random) {
    Collections.shuffle(list, random);
  }

  public static Random create() {
    return new SeededRandom();
  }

  public static Random create(long seed) {
    Random random = create();
    random.setSeed(seed);
    return random;
  }

  public static SecureRandom createSecure() {
    return new SecureRandom() {
      @Override
      public void nextBytes(byte[] bytes) {
        SHARED.nextBytes(bytes);
      }
    };
  }

  /** A seed from the clock would differ on a rerun, and be the same for many calls in a row. */
  @Override
  public void setSeed(long seed) {
    fixed = isFromClock(seed) ? null : new Random(seed);
  }

  private static boolean isFromClock(long seed) {
    if (seed <= Integer.MAX_VALUE) return false;
    return isNear(seed, System.currentTimeMillis())
        || isNear(seed / NANOS_PER_MILLI, System.nanoTime() / NANOS_PER_MILLI);
  }

  private static boolean isNear(long millis, long now) {
    return Math.abs(now - millis) < CLOCK_SLACK_MILLIS;
  }

  @Override
  protected int next(int bits) {
    int all = fixed == null ? generator.nextInt() : fixed.nextInt();
    return all >>> (Integer.SIZE - bits);
  }

  // ThreadLocalRandom has these, but Random lacks them before Java 17.

  public int nextInt(int origin, int bound) {
    return ints(1, origin, bound).sum();
  }

  public long nextLong(long bound) {
    return nextLong(0, bound);
  }

  public long nextLong(long origin, long bound) {
    return longs(1, origin, bound).sum();
  }

  public double nextDouble(double bound) {
    return nextDouble(0, bound);
  }

  public double nextDouble(double origin, double bound) {
    return doubles(1, origin, bound).sum();
  }
}
