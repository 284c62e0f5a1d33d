package gridrules;

import java.util.*;

/** Why a submission cannot be built. src/grader/run/errors.ts has an error for each kind. */
final class Refusal extends Exception {
  final String kind;

  private Refusal(String kind, String text) {
    super(text);
    this.kind = kind;
  }

  static Refusal invalid(String text) {
    return new Refusal("invalid", text);
  }

  static Refusal unrunnable(String text) {
    return new Refusal("unrunnable", text);
  }

  static Refusal fault(String text) {
    return new Refusal("fault", text);
  }

  /** For code that does not compile. */
  static Refusal of(List<Problem> problems) {
    Problem first = problems.get(0);
    String report = Problem.report(problems);
    if (first.source.role == Role.GLUE) return fault("The glue does not compile:\n" + report);
    String java = "Java " + Runtime.version().feature();
    if (first.needsLaterJava()) {
      return unrunnable("It needs a later version than the grader's " + java + ":\n" + report);
    }
    return invalid("It does not compile with " + java + ":\n" + report);
  }

  String toJson() {
    return Json.write(Map.of("kind", kind, "text", getMessage()));
  }
}
