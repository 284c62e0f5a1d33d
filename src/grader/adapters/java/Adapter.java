package gridrules;

import gridrules.Target.Hosts;
import java.io.*;
import java.nio.charset.StandardCharsets;
import java.nio.file.*;
import java.util.*;

/**
 * Loads the program that Builder wrote, whose path is its argument, and answers the runner's
 * requests. The protocol is described in src/grader/run/protocol.ts.
 */
public final class Adapter {
  /** Enough for a recursive search of a large board. */
  private static final long STACK_BYTES = 8_000_000;

  private static final long NANOS_BETWEEN_FLUSHES = 50_000_000;
  private static final long SEED_FOR_LOADING = -1;

  private final BufferedReader requests =
      new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
  private final PrintWriter replies =
      new PrintWriter(new FileOutputStream(FileDescriptor.out), false, StandardCharsets.UTF_8);
  private final List<Target> targets = new ArrayList<>();
  private Map<String, Object> program;

  public static void main(String[] args) {
    Adapter adapter = new Adapter();
    new Thread(null, () -> adapter.run(Path.of(args[0])), "main", STACK_BYTES).start();
  }

  private void run(Path path) {
    try {
      Hooks.install();
      program = Json.parseObject(Files.readString(path));
      if (load()) serve();
    } catch (Request.GlueFault fault) {
      say("fault " + fault.getMessage());
    } catch (Throwable error) {
      say("fault The Java adapter failed: " + error);
    }
    replies.flush();
    // The student's code may have left threads running.
    Runtime.getRuntime().halt(0);
  }

  /** Gives false if there is nothing to call. */
  private boolean load() throws Exception {
    Submission submission = new Submission(program);
    List<String> globals = Json.get(program, "globals");
    for (Callable callable : Callable.listFrom(Json.get(program, "callables"))) {
      String global = globals.get(targets.size());
      targets.add(new Target(callable, submission.overloadsOf(callable), global));
    }
    if (targets.stream().allMatch(Target::isMissing)) {
      say("unrunnable " + program.get("whenNothingIsFound"));
      return false;
    }
    say("loading");
    replies.flush();
    SeededRandom.seed(SEED_FOR_LOADING);
    initialise(submission);
    sayNotes();
    List<Object> facts = new ArrayList<>();
    for (Target target : targets) facts.add(target.facts());
    say("ready " + Json.write(facts));
    replies.flush();
    return true;
  }

  /** Java would wait for each class's first use, so that one request differed from the rest. */
  private void initialise(Submission submission) throws ClassNotFoundException {
    for (Class<?> type : submission.classes()) {
      try {
        Class.forName(type.getName(), true, submission);
      } catch (Error error) {
        // Any call that needs this class will fail, and report it.
      }
    }
    for (Target target : targets) {
      try {
        target.makeHost();
      } catch (ReflectiveOperationException | LinkageError error) {
        // The same goes for a call that needs this host.
      }
    }
  }

  private void sayNotes() {
    for (String note : Json.<List<String>>get(program, "notes")) say("note " + note);
    // Only the first is told, since the others often follow from it.
    if (Guard.firstSkipped == null) return;
    String what = "While it was loading, your code " + Failures.describe(Guard.firstSkipped);
    say("note " + what + ". The grader went on without that part.");
  }

  private void serve() throws IOException, Request.GlueFault {
    boolean batches = "1".equals(System.getenv("GRIDRULES_BATCH"));
    long lastFlush = System.nanoTime();
    for (String line = requests.readLine(); line != null; line = requests.readLine()) {
      Map<String, Object> request = Json.parseObject(line);
      long id = Json.<Double>get(request, "id").longValue();
      Map<String, Object> outcome = new Request(targets).answer(id, Json.get(request, "steps"));
      boolean isOnlyValue = outcome.size() == 1 && outcome.containsKey("value");
      if (isOnlyValue) say(id + " = " + Json.write(outcome.get("value")));
      else say(id + " : " + Json.write(outcome));
      boolean isDue = System.nanoTime() - lastFlush >= NANOS_BETWEEN_FLUSHES;
      if (!batches || isDue || Boolean.TRUE.equals(request.get("flush"))) {
        replies.flush();
        lastFlush = System.nanoTime();
      }
    }
  }

  private void say(String text) {
    replies.print("@gridrules " + text.replace('\n', ' ').replace('\r', ' ') + "\n");
  }

  /** Makes the calls of one request. See `Step` and `Outcome` in src/grader/requests.ts. */
  private static final class Request {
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
      boolean sharesRows = outcome.containsKey("value") && Results.sharesRows(result);
      if (sharesRows) outcome.put("sharesRows", true);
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
}
