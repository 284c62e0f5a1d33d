package gridrules;

import com.sun.source.tree.*;
import java.io.IOException;
import java.nio.file.*;
import java.util.*;

/**
 * Compiles one submission. It reads the plan that grader/run/languages/java.ts wrote, and writes either
 * a program for Adapter or a refusal. Its arguments are the paths of those three files.
 */
public final class Builder {
  private static final int MAX_SUPPLIERS_TRIED = 3;
  private static final int MAX_NAMES_SHOWN = 12;

  private final List<Callable> callables;

  /** The student's files. The main one is first. */
  private final List<Source> files;

  private final Source glue;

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

  /** Other files are called on only for what the main one lacks, and must do it no harm. */
  private Map<String, Object> build() throws IOException, Refusal {
    Refusal first = null;
    List<String> lastTried = null;
    for (int attempt = 0; attempt <= MAX_SUPPLIERS_TRIED; attempt++) {
      Selection selection = select(attempt);
      List<Source> sources = selection.sources();
      List<String> paths = new ArrayList<>();
      for (Source source : sources) paths.add(source.path);
      if (paths.equals(lastTried)) continue;
      lastTried = paths;
      boolean parses = sources.stream().allMatch(source -> source.parsed().problems.isEmpty());
      if (parses && callables.stream().noneMatch(selection::defines)) break;
      try {
        return Program.compile(sources, callables);
      } catch (Refusal refusal) {
        if (first == null) first = refusal;
      }
    }
    throw first != null ? first : Refusal.unrunnable(whenNothingIsFound());
  }

  /** Each attempt takes the next file that could supply a missing callable. The last takes none. */
  private Selection select(int attempt) {
    Selection selection = new Selection(files);
    if (glue != null) selection.add(glue);
    if (!callables.stream().allMatch(selection::defines)) selection.add(files.get(0));
    if (attempt == MAX_SUPPLIERS_TRIED) return selection;
    for (Callable callable : callables) {
      List<Source> suppliers =
          selection.defines(callable) ? List.of() : selection.suppliersOf(callable);
      if (!suppliers.isEmpty()) {
        selection.add(suppliers.get(Math.min(attempt, suppliers.size() - 1)));
      }
      selection.addSubclassFor(callable);
    }
    return selection;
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
    return "There is no " + String.join(" or ", expected) + ". The file defines " + found + ".";
  }
}
