package gridrules;

import com.sun.source.tree.*;
import gridrules.Compilation.Refusal;
import gridrules.Source.Edits;
import gridrules.Source.Role;
import java.io.IOException;
import java.nio.file.*;
import java.util.*;

/**
 * Compiles one submission. It reads the plan that grader/run/languages/java.ts wrote, and writes
 * either a program for Adapter or a refusal. Its arguments are the paths of those three files.
 */
public final class Builder {
  /** Ends a message that says that the student's code is not what the assignment describes. */
  static final String NEXT_STEP =
      " For the instructor: To accept another name or shape, change the assignment file,"
          + " or write \"glue\" (see \"Anything else\" in docs/grading.md).";

  private static final int MAX_NAMES_SHOWN = 12;

  private final List<Callable> callables;

  /** The student's files. The main one is first. */
  private final List<Source> files;

  private final Source glue;
  private final List<String> notes = new ArrayList<>();

  private Builder(Map<String, Object> plan) {
    callables = Callable.listFrom(Json.get(plan, "callables"));
    files = Source.listFrom(Json.get(plan, "files"));
    glue = plan.containsKey("glue") ? Source.from(Json.get(plan, "glue"), Role.GLUE) : null;
  }

  public static void main(String[] args) throws IOException {
    Map<String, Object> plan = Json.parseObject(Files.readString(Path.of(args[0])));
    try {
      Builder builder = new Builder(plan);
      Map<String, Object> program = builder.build();
      program.put("whenNothingIsFound", builder.whenNothingIsFound());
      program.put("callables", plan.get("callables"));
      program.put("folders", plan.get("folders"));
      Files.writeString(Path.of(args[1]), Json.write(program));
    } catch (Refusal refusal) {
      Files.writeString(Path.of(args[2]), refusal.toJson());
    }
  }

  /** Gives what Adapter needs to run the code. */
  private Map<String, Object> build() throws IOException, Refusal {
    List<Source> sources = select();
    Fields fields = new Fields(sources);
    List<String> globals = new ArrayList<>();
    for (Callable callable : callables) globals.add(fields.listReadInsteadOfArgument(callable));
    Map<String, Object> program = new LinkedHashMap<>();
    program.put("classes", compile(sources, fields).generate());
    program.put("globals", globals);
    program.put("notes", notes);
    return program;
  }

  /** Other files are called on only for what the glue and the main file lack. */
  private List<Source> select() throws Refusal {
    Selection selection = new Selection(files);
    if (glue != null) selection.add(glue);
    if (!callables.stream().allMatch(selection::defines)) selection.add(files.get(0));
    for (Callable callable : callables) {
      selection.addSupplierOf(callable);
      selection.addSubclassFor(callable);
    }
    List<Source> sources = selection.sources();
    if (callables.stream().noneMatch(selection::defines)) {
      throw Refusal.unrunnable(whenNothingIsFound());
    }
    return glue == null ? sources : Glue.mergePackages(sources);
  }

  private Compilation compile(List<Source> sources, Fields fields) throws IOException, Refusal {
    // Most submissions need no stand-ins, and are compiled just once.
    if (!StandIns.opensWindows(sources)) {
      Compilation compilation = rewrite(sources, fields, true);
      if (compilation.problems.isEmpty()) return compilation;
    }
    Compilation original = Compilation.check(sources);
    StandIns standIns = new StandIns(original);
    List<Source> valid = Cuts.apply(original, standIns);
    String missing = standIns.listMissing();
    if (!missing.isEmpty()) {
      notes.add("The grader does not have " + missing + ", and skipped the lines that use it.");
    }
    // Rewriting can break unusual but valid code, which then runs with less of it, or with none.
    Compilation compilation = rewrite(valid, fields, true);
    if (!compilation.problems.isEmpty()) compilation = rewrite(valid, fields, false);
    return compilation.problems.isEmpty() ? compilation : Compilation.check(valid);
  }

  private static Compilation rewrite(List<Source> sources, Fields fields, boolean addsGuards)
      throws IOException {
    Set<String> ownClasses = Source.classNamesIn(sources);
    List<Source> rewritten = new ArrayList<>();
    for (Source source : sources) {
      Edits edits = source.edit();
      fields.addReports(edits);
      Redirects.add(edits, ownClasses, Hooks.class);
      // Guards copies the names of types, so it must see them after they have been redirected.
      rewritten.add(addsGuards ? Guards.apply(edits.apply()) : edits.apply());
    }
    return Compilation.check(rewritten);
  }

  private String whenNothingIsFound() {
    Set<String> expected = new LinkedHashSet<>();
    for (Callable callable : callables) {
      if (callable.isFunction() || callable.isConstructor()) expected.add(callable.describe());
    }
    Set<String> defined = new LinkedHashSet<>();
    for (ClassTree type : files.get(0).topLevelClasses()) {
      defined.add("class " + type.getSimpleName());
    }
    for (MethodTree method : files.get(0).all(MethodTree.class)) {
      boolean isShown = !Syntax.isConstructor(method) && defined.size() < MAX_NAMES_SHOWN;
      if (isShown && method.getBody() != null) defined.add(method.getName().toString());
    }
    String found = defined.isEmpty() ? "no class" : String.join(", ", defined);
    String absent = String.join(" or ", expected);
    return "There is no " + absent + ". The file defines " + found + "." + NEXT_STEP;
  }
}
