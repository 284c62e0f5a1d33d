package gridrules;

import gridrules.Failures.Stop;

/**
 * Takes the place of something that the grader cannot supply, and records that it was touched. A
 * failed case that touched a stand-in could not be run.
 *
 * <p>A number or a null cannot carry a mark. So once any code has been skipped, the fields that it
 * may have been meant to set are stand-ins too. Fields says which those are.
 */
public class StandIn {
  /** Whether the current request has used one of those fields. */
  public static boolean hasUsedFields;

  /** The first stand-in that the current request touched, or null. */
  private static String touched;

  /** What those fields stand in for. It is null until something has been skipped. */
  private static String behindFields;

  /** Making a stand-in touches it. One that is kept for later is reached through a field. */
  public StandIn(String name) {
    touch(name);
    markFields(name);
  }

  static void startRequest() {
    touched = null;
    hasUsedFields = false;
  }

  static void touch(String name) {
    if (touched == null) touched = name;
  }

  static void markFields(String name) {
    if (behindFields == null) behindFields = name;
  }

  /** The `standIn` of the current request's outcome, or null. */
  static String touchedInRequest() {
    return touched == null && hasUsedFields ? behindFields : touched;
  }

  /** Replaces a library call whose result is unused. Its arguments are still evaluated. */
  public final void skipCall(Object... args) {
    Guard.spend(Guard.COST_OF_OUTPUT);
  }

  /** Replaces an expression of any type. It never returns. */
  public static <T> T fail(String kind, String text) {
    throw new Stop(kind, text);
  }
}
