package gridrules;

import java.util.*;
import java.util.stream.Collectors;

/** A callable, with the code that was found for it. */
final class Target {
  final Callable callable;
  private final List<Overload> overloads;

  /** The field that it reads in place of its first argument, or null. */
  private final String global;

  /** An overload, and arguments that it can take. */
  static final class Call {
    final Overload overload;
    final Arguments arguments;

    Call(Overload overload, Arguments arguments) {
      this.overload = overload;
      this.arguments = arguments;
    }
  }

  Target(Callable callable, List<Overload> overloads, String global) {
    this.callable = callable;
    this.overloads = overloads;
    this.global = global;
  }

  boolean isMissing() {
    return overloads.isEmpty();
  }

  /** Makes the likeliest host in advance, so that its constructor counts as part of loading. */
  void makeHost() throws ReflectiveOperationException {
    Overload likeliest = likeliest();
    if (callable.isFunction() && likeliest != null && likeliest.needsObject()) {
      Hosts.of(likeliest.owner);
    }
  }

  private Overload likeliest() {
    return overloads.stream().filter(this::hasRightCount).findFirst().orElse(null);
  }

  private boolean hasRightCount(Overload overload) {
    return overload.parameterTypes.length == callable.parameters.size();
  }

  /** The first overload that fits, unless another of the same class and name fits better. */
  Call choose(List<?> data) throws ReflectiveOperationException {
    if (isMissing()) throw new Stop("missing", "failed, as there is no " + callable.describe());
    Call best = null;
    for (Overload overload : overloads) {
      if (best != null && !areSiblings(best.overload, overload)) continue;
      Arguments arguments = Arguments.convert(data, overload.parameterTypes);
      if (arguments != null && (best == null || arguments.cost < best.arguments.cost)) {
        best = new Call(overload, arguments);
      }
    }
    if (best == null) throw mismatch();
    return best;
  }

  private static boolean areSiblings(Overload one, Overload other) {
    return one.owner == other.owner && one.member.getName().equals(other.member.getName());
  }

  private Stop mismatch() {
    String declared =
        overloads.stream().map(Overload::toString).distinct().collect(Collectors.joining(" and "));
    String given = "(" + String.join(", ", callable.parameters) + ")";
    boolean isAboutTypes = overloads.stream().anyMatch(this::hasRightCount);
    String problem = isAboutTypes ? "cannot hold the values of " : "cannot be called with ";
    return new Stop(
        "signature", "failed, as your code has " + declared + ", which " + problem + given);
  }

  /** See `CallableFacts` in src/grader/requests.ts. */
  Map<String, Object> facts() {
    Map<String, Object> facts = new LinkedHashMap<>();
    Overload likeliest = likeliest();
    if (likeliest == null) return facts;
    facts.put("spelling", spellingOf(likeliest));
    facts.put("parameterTypes", likeliest.parameterTypeNames());
    facts.put("returnType", likeliest.returnTypeName());
    if (global != null) facts.put("readsGlobal", global);
    return facts;
  }

  private String spellingOf(Overload overload) {
    if (!callable.isFunction()) return overload.name();
    String owner = Overload.nameOf(overload.owner);
    return (overload.needsObject() ? "new " + owner + "()" : owner) + "." + overload.name();
  }
}
