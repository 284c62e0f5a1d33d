package gridrules;

import java.util.*;

/** What runs in place of code that could not be compiled. StandIns and Repairs put it there. */
public final class Missing {
  /** The stand-in on which the current request's result may depend, if there is one. */
  static String usedStandIn;

  private Missing() {}

  /** Every generated stand-in is a subtype of this. */
  public interface StandIn {}

  /** A stand-in for a class. The real one would compare and print in a way of its own. */
  public abstract static class StandInObject implements StandIn {
    private final String name;

    protected StandInObject(String name) {
      this.name = name;
    }

    @Override
    public boolean equals(Object other) {
      usedStandIn = name;
      return this == other;
    }

    @Override
    public int hashCode() {
      usedStandIn = name;
      return 0;
    }

    @Override
    public String toString() {
      usedStandIn = name;
      return name;
    }
  }

  /** Replaces a library call whose result is unused. It might have changed an array or a list. */
  public static void call(String library, Object... args) {
    for (Object arg : args) {
      boolean isArray = arg != null && arg.getClass().isArray();
      if (isArray || arg instanceof Collection || arg instanceof Map) usedStandIn = library;
    }
  }

  /** Replaces an expression of any type. It never returns. */
  public static <T> T fail(String kind, String text) {
    throw new Stop(kind, text);
  }
}
