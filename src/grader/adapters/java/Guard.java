package gridrules;

import gridrules.Failures.Stop;

/**
 * Lets a class or an object be set up even though part of that cannot be done here, such as asking
 * for the players' names. Guards wraps each initialiser (a field's value, or a statement of an
 * initialiser block or a constructor) in calls to this class, which decides whether to skip it.
 */
public final class Guard {
  // Endless loops are found by counting, since a timer would vary with the machine's load.
  private static final int FUEL = 10_000_000;
  private static final int COST_OF_LOOP = 1;
  static final int COST_OF_OUTPUT = 100;
  static final int COST_OF_SLEEP = 10_000;
  private static final int COST_OF_SKIP = 10_000;

  private static final boolean DEFINITIONS_ONLY =
      "1".equals(System.getenv("GRIDRULES_DEFINITIONS_ONLY"));

  /** Why an initialiser was first skipped, or null. */
  static Throwable firstSkipped;

  /** Whether this request has run a student's method, or glue that uses a student's field. */
  public static boolean hasReachedStudent;

  private static boolean isLoading = true;
  private static boolean hasSkippedInRequest;

  /** How many initialisers are running, one inside another. */
  private static int depth;

  private static int fuel = FUEL;

  private Guard() {}

  public interface Initialiser<T> {
    T run() throws Throwable;
  }

  static void startRequest() {
    isLoading = false;
    hasReachedStudent = false;
    hasSkippedInRequest = false;
    depth = 0;
    fuel = FUEL;
  }

  /** Runs a field's initialiser. It gives `zero` if that has to be skipped. */
  public static <T> T value(
      boolean isStatic, boolean callsMethods, T zero, Initialiser<T> initialiser) {
    try {
      enter(callsMethods);
      return initialiser.run();
    } catch (Throwable error) {
      skip(isStatic, error);
      return zero;
    } finally {
      leave();
    }
  }

  public static void enter(boolean callsMethods) {
    depth++;
    StandIn.hasUsedFields = true;
    if (DEFINITIONS_ONLY && isLoading && callsMethods) {
      throw new Stop("environment", "was left out, since loading did not finish");
    }
  }

  public static void leave() {
    depth--;
  }

  /** Skips the rest of an initialiser, or throws the error again if the caller should see it. */
  public static void skip(boolean isStatic, Throwable error) {
    // An error that escaped from a static initialiser would make the whole class unusable.
    boolean mustSkip = isStatic || (depth == 1 && (isLoading || fuel < 0));
    if (mustSkip) fuel = FUEL;
    else if (fuel < 0 || !isExcusable(error)) throw rethrow(error);
    fuel -= COST_OF_SKIP;
    hasSkippedInRequest = true;
    if (firstSkipped != null) return;
    firstSkipped = error;
    boolean isInput = Failures.kindOf(error).equals("input");
    String what = isInput ? "the input that is read" : "a value that is set up";
    StandIn.markFields(what + Failures.placeOf(error));
  }

  private static boolean isExcusable(Throwable error) {
    // After one statement is skipped, those that need its result may fail in any way.
    if (hasSkippedInRequest) return true;
    String kind = Failures.kindOf(error);
    return kind.equals("input") || kind.equals("environment");
  }

  /** Called on each turn of a `while` loop. After loading, the runner's time limit takes over. */
  public static void loop() {
    if (isLoading) spend(COST_OF_LOOP);
  }

  static void spend(int cost) {
    if (depth == 0 || !Hooks.isOnMainThread()) return;
    fuel -= cost;
    if (fuel < 0) throw new Stop("environment", "ran a loop that does not end");
  }

  /** Called first in a catch clause that is wide enough to catch a Stop. */
  public static void letStopPass(Throwable caught) {
    if (caught instanceof Stop) throw (Stop) caught;
  }

  /** Throws any exception, whether or not the caller declares it. It never returns. */
  @SuppressWarnings("unchecked")
  public static <T extends Throwable> Error rethrow(Throwable error) throws T {
    throw (T) error;
  }
}
