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
  private final Map<String, Object> outcome = new LinkedHashMap<>();

  /** What the constructor step made. */
  private Object object;

  Request(List<Target> targets) {
    this.targets = targets;
  }

  Map<String, Object> answer(long id, List<List<Object>> steps) throws GlueFault {
    SeededRandom.seed(id);
    Guard.startRequest();
    StandIn.startRequest();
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
    String standIn = StandIn.touchedInRequest();
    if (standIn != null) outcome.put("standIn", standIn);
    return outcome;
  }

  private void take(List<Object> step, boolean isLast) throws ReflectiveOperationException {
    Target target = targets.get(((Double) step.get(0)).intValue());
    Hooks.hasPrinted = false;
    Target.Call call = target.choose(step.subList(1, step.size()));
    boolean needsHost = target.callable.isFunction() && call.overload.needsObject();
    Object receiver = needsHost ? Hosts.of(call.overload.owner) : object;
    // An object's answers come from its fields, and the step may even be a field.
    if (!target.callable.isFunction()) StandIn.hasUsedFields = true;
    Object result = call.overload.invoke(receiver, call.arguments.values);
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

  private static Map<String, Object> errorOf(Throwable error, int step) throws GlueFault {
    String text = Failures.describe(error);
    boolean isSlipInGlue = Failures.isAccident(error) && Failures.isFromGlue(error);
    if (!isSlipInGlue) return error(Failures.kindOf(error), text, step);
    if (!Guard.hasReachedStudent) {
      int line = Failures.glueFrame(error).getLineNumber();
      throw new GlueFault("On line " + line + ", the glue " + text);
    }
    return error(
        "type", "gave a result that the assignment's code could not use: it " + text, step);
  }

  private static Map<String, Object> error(String kind, String text, int step) {
    return new TreeMap<>(Map.of("kind", kind, "text", text, "step", step));
  }
}
