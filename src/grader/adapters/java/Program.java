package gridrules;

import java.io.IOException;
import java.util.*;

/** Compiles the chosen files, with stand-ins and repairs where they need them. */
final class Program {
  /** Mending one error can uncover another, but a few rounds reach them all. */
  private static final int MAX_ROUNDS = 8;

  private static final int MAX_NAMES_IN_NOTE = 3;

  private final List<Callable> callables;
  private final boolean hasGlue;
  private final Set<String> ownClasses;
  private final List<String> notes = new ArrayList<>();

  /** The first way in which the student's code does not fit the glue, if there is one. */
  private Stop firstMismatch;

  private Program(List<Source> sources, List<Callable> callables) {
    this.callables = callables;
    this.hasGlue = sources.get(0).role == Role.GLUE;
    this.ownClasses = Source.classNamesIn(sources);
  }

  /** Gives what Adapter needs to run the code. */
  static Map<String, Object> compile(List<Source> sources, List<Callable> callables)
      throws IOException, Refusal {
    for (Source source : sources) {
      if (!source.parsed().problems.isEmpty()) throw Refusal.of(source.parsed().problems);
    }
    Program program = new Program(sources, callables);
    return program.compile(program.hasGlue ? Packages.merge(sources) : sources);
  }

  private Map<String, Object> compile(List<Source> sources) throws IOException, Refusal {
    // Most submissions need no repairs, and are compiled just once.
    boolean opensWindows =
        sources.stream().anyMatch(each -> StandIns.opensWindows(each, ownClasses));
    Map<String, Object> result = opensWindows ? null : compileRewritten(sources, true);
    if (result != null) return result;
    Compilation repaired = repair(Compilation.check(sources));
    result = compileRewritten(repaired.sources, true);
    // Rewriting can break unusual but valid code, which then runs with less of it, or with none.
    if (result == null) result = compileRewritten(repaired.sources, false);
    if (result != null) return result;
    return describe(repaired, repaired.sources, new Dependencies(repaired.sources));
  }

  /** Null if there are errors. */
  private Map<String, Object> compileRewritten(List<Source> sources, boolean addsGuards)
      throws IOException, Refusal {
    Dependencies dependencies = new Dependencies(sources);
    List<Source> rewritten = new ArrayList<>();
    for (Source source : sources) {
      Source redirected = Redirects.apply(source, ownClasses, Hooks.class);
      rewritten.add(addsGuards ? Guards.apply(redirected, dependencies, hasGlue) : redirected);
    }
    Compilation compilation = Compilation.check(rewritten);
    return compilation.problems.isEmpty() ? describe(compilation, sources, dependencies) : null;
  }

  private Map<String, Object> describe(
      Compilation compilation, List<Source> sources, Dependencies dependencies)
      throws IOException, Refusal {
    List<Object> reports = new ArrayList<>();
    for (Callable callable : callables) reports.add(dependencies.report(callable));
    Map<String, Object> result = new LinkedHashMap<>();
    result.put("classes", compilation.generate());
    result.put("dependencies", reports);
    result.put("glueReadsFields", hasGlue && Glue.readsFields(sources));
    result.put("notes", notes);
    return result;
  }

  /** Gives a compilation that has no errors. */
  private Compilation repair(Compilation original) throws IOException, Refusal {
    StandIns standIns = new StandIns(original, ownClasses);
    if (!standIns.mistakes.isEmpty()) throw Refusal.of(standIns.mistakes);
    boolean hasStandIns = !standIns.names.isEmpty() || !standIns.missing.isEmpty();
    Compilation compilation = hasStandIns ? Compilation.check(standIns.sources()) : original;
    for (int round = 0; round < MAX_ROUNDS && !compilation.problems.isEmpty(); round++) {
      List<Source> repaired = repairOnce(compilation, standIns, hasStandIns);
      if (repaired.equals(compilation.sources)) break;
      compilation = Compilation.check(repaired);
    }
    String missing = listOf(standIns.missing);
    boolean hasStudentCode = compilation.sources.stream().anyMatch(each -> each.role.isStudents());
    if (compilation.problems.isEmpty() && hasStudentCode) {
      if (!missing.isEmpty()) {
        notes.add("The grader does not have " + missing + ", and skipped the lines that use it.");
      }
      return compilation;
    }
    if (original.problems.isEmpty()) return original;
    if (firstMismatch != null) {
      throw Refusal.unrunnable(
          "The assignment's call to your code " + firstMismatch.getMessage() + ".");
    }
    throw Refusal.unrunnable("It needs " + missing + ", which the grader does not have.");
  }

  private List<Source> repairOnce(Compilation compilation, StandIns standIns, boolean hasStandIns)
      throws Refusal {
    Repairs repairs = new Repairs(compilation, standIns);
    Glue glue = new Glue(compilation, standIns.names);
    // Once the glue has been edited, an error in it may only be the result of that.
    Stop cause = firstMismatch;
    for (Problem problem : compilation.problems) {
      if (problem.source.role != Role.GLUE) {
        if (!hasStandIns) throw Refusal.of(List.of(problem));
        repairs.repairStudentCode(problem);
        continue;
      }
      Stop mismatch = cause;
      if (glue.isMismatch(problem)) {
        mismatch = glue.mismatchAt(problem);
      } else if (cause == null) {
        throw Refusal.of(List.of(problem));
      }
      if (firstMismatch == null) firstMismatch = mismatch;
      repairs.repairGlue(problem, mismatch.kind, mismatch.getMessage());
    }
    return repairs.sources();
  }

  private static String listOf(Set<String> names) {
    List<String> shown =
        new ArrayList<>(names).subList(0, Math.min(MAX_NAMES_IN_NOTE, names.size()));
    return String.join(", ", shown) + (names.size() > shown.size() ? " and more" : "");
  }
}
