package gridrules;

import java.util.*;
import java.util.stream.Collectors;

/** A callable, with the code that was found for it and what Builder learned about that code. */
final class Target {
  final Callable callable;
  private final List<Overload> overloads;

  /** What Dependencies.report gave for this callable. */
  private final Map<String, Object> dependencies;

  private final Set<Integer> initialisers = new HashSet<>();

  /** An overload, and arguments that it can take. */
  static final class Call {
    final Overload overload;
    final Arguments arguments;

    Call(Overload overload, Arguments arguments) {
      this.overload = overload;
      this.arguments = arguments;
    }
  }

  Target(Callable callable, List<Overload> overloads, Map<String, Object> dependencies) {
    this.callable = callable;
    this.overloads = overloads;
    this.dependencies = dependencies;
    List<Double> numbers = Json.get(dependencies, "initialisers");
    for (Double number : numbers) initialisers.add(number.intValue());
  }

  boolean isMissing() {
    return overloads.isEmpty();
  }

  /** Makes the hosts in advance, so that their constructors count as part of loading. */
  void makeHosts() throws ReflectiveOperationException {
    for (Overload overload : overloads) {
      if (callable.isFunction() && overload.needsObject() && hasRightCount(overload)) {
        Hosts.of(overload.owner);
      }
    }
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

  /** The first skipped initialiser that sets a variable which this callable may read, or null. */
  Throwable skippedDependency() {
    for (Map.Entry<Integer, Throwable> skipped : Guard.SKIPPED.entrySet()) {
      if (initialisers.contains(skipped.getKey())) return skipped.getValue();
    }
    return null;
  }

  /** Whether this callable may read a field of a host that could not be constructed properly. */
  boolean reliesOnImprovisedHost(Overload overload) {
    if (!callable.isFunction() || !overload.needsObject()) return false;
    if (Hosts.UNCONSTRUCTED.contains(overload.owner)) return Json.get(dependencies, "usesObject");
    return Hosts.IMPROVISED.contains(overload.owner)
        && Json.<Boolean>get(dependencies, "usesConstructorArguments");
  }

  /** See `CallableFacts` in src/grader/requests.ts. */
  Map<String, Object> facts() {
    Map<String, Object> facts = new LinkedHashMap<>();
    Overload likeliest = overloads.stream().filter(this::hasRightCount).findFirst().orElse(null);
    if (likeliest == null) return facts;
    facts.put("spelling", spellingOf(likeliest));
    facts.put("parameterTypes", likeliest.parameterTypeNames());
    facts.put("returnType", likeliest.returnTypeName());
    if (dependencies.get("readsGlobal") != null) {
      facts.put("readsGlobal", dependencies.get("readsGlobal"));
    }
    return facts;
  }

  private String spellingOf(Overload overload) {
    if (!callable.isFunction()) return overload.name();
    String owner = Overload.nameOf(overload.owner);
    return (overload.needsObject() ? "new " + owner + "()" : owner) + "." + overload.name();
  }
}
