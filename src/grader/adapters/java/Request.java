package gridrules;

import java.util.*;

/** Makes the calls of one request. See `Step` and `Outcome` in src/grader/requests.ts. */
final class Request {
  /** The glue went wrong before any of the student's code ran. */
  static final class GlueFault extends Exception {
    GlueFault(String text) {
      super(text);
    }
  }

  private final List<Target> targets;
  private final Failures failures;

  /** Glue that reads the student's fields can meet an odd value without calling any method. */
  private final boolean glueReadsFields;

  private final Map<String, Object> outcome = new LinkedHashMap<>();

  /** What the constructor step made. */
  private Object object;

  /** Why an initialiser that these calls depend on was skipped, if one was. */
  private Throwable skipped;

  private Class<?> improvisedHost;

  Request(List<Target> targets, Failures failures, boolean glueReadsFields) {
    this.targets = targets;
    this.failures = failures;
    this.glueReadsFields = glueReadsFields;
  }

  Map<String, Object> answer(long id, List<List<Object>> steps) throws GlueFault {
    SeededRandom.seed(id);
    Guard.startRequest();
    Missing.usedStandIn = null;
    for (int i = 0; i < steps.size(); i++) {
      try {
        take(steps.get(i), i == steps.size() - 1);
      } catch (Throwable thrown) {
        outcome.clear();
        outcome.put("error", errorOf(Failures.unwrap(thrown), i));
        break;
      }
    }
    if (Hooks.hasPrinted) outcome.put("printed", true);
    String standIn = standIn();
    if (standIn != null) outcome.put("standIn", standIn);
    return outcome;
  }

  private void take(List<Object> step, boolean isLast) throws ReflectiveOperationException {
    Target target = targets.get(((Double) step.get(0)).intValue());
    Hooks.hasPrinted = false;
    Target.Call call = target.choose(step.subList(1, step.size()));
    boolean needsHost = target.callable.isFunction() && call.overload.needsObject();
    Object receiver = needsHost ? Hosts.of(call.overload.owner) : object;
    if (target.reliesOnImprovisedHost(call.overload)) improvisedHost = call.overload.owner;
    Object result;
    try {
      result = call.overload.invoke(receiver, call.arguments.values);
    } finally {
      if (skipped == null) skipped = target.skippedDependency();
    }
    if (target.callable.isConstructor()) object = result;
    if (!isLast) return;
    Object data = Results.toData(result);
    if (data == Results.NOT_DATA) outcome.put("described", Results.describe(result));
    else outcome.put("value", data);
    if (target.callable.inspects) inspect(result, call.arguments.values);
  }

  private void inspect(Object result, Object[] args) throws IllegalAccessException {
    Object argsAfter = Results.toData(args);
    if (argsAfter != Results.NOT_DATA) outcome.put("argsAfter", argsAfter);
    if (outcome.containsKey("value") && Results.sharesRows(result)) outcome.put("sharesRows", true);
  }

  private String standIn() {
    if (Missing.usedStandIn != null) return Missing.usedStandIn;
    if (improvisedHost != null) return "a real " + Overload.nameOf(improvisedHost) + " object";
    return skipped == null ? null : "a value that is set up" + failures.placeOf(skipped);
  }

  private Map<String, Object> errorOf(Throwable error, int step) throws GlueFault {
    String text = failures.describe(error);
    if (!Failures.isAccident(error)) return error(Failures.kindOf(error), text, step);
    if (skipped != null) {
      String cause = ", after some set-up code " + failures.describe(skipped);
      return error("environment", text + cause, step);
    }
    if (improvisedHost != null) {
      String cause = ", and the grader could not construct a " + Overload.nameOf(improvisedHost);
      return error("environment", text + cause, step);
    }
    if (!failures.isFromGlue(error)) return error(Failures.kindOf(error), text, step);
    if (!Guard.hasRunStudentCode && !glueReadsFields) {
      int line = failures.glueFrame(error).getLineNumber();
      throw new GlueFault("On line " + line + ", the glue " + text);
    }
    return error(
        "type", "gave a result that the assignment's code could not use: it " + text, step);
  }

  private static Map<String, Object> error(String kind, String text, int step) {
    return new TreeMap<>(Map.of("kind", kind, "text", text, "step", step));
  }
}
