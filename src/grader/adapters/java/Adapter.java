package gridrules;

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
    Lookup lookup = new Lookup(submission.classes());
    List<String> globals = Json.get(program, "globals");
    for (Callable callable : Callable.listFrom(Json.get(program, "callables"))) {
      targets.add(new Target(callable, lookup.overloadsOf(callable), globals.get(targets.size())));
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
}
