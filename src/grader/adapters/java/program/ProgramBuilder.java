package gridrules;

import com.sun.source.tree.*;
import com.sun.source.util.TreePath;
import gridrules.Compilation.Problem;
import gridrules.Compilation.Refusal;
import gridrules.Launcher.ProgramHooks;
import gridrules.Source.Edits;
import java.io.IOException;
import java.nio.file.*;
import java.util.*;
import java.util.regex.Pattern;
import javax.lang.model.element.Modifier;

/**
 * Compiles a whole program. It reads a plan, and writes either a program for Launcher or a refusal.
 * Its arguments are the paths of those three files.
 */
public final class ProgramBuilder {
  private static final Pattern CLEARS_SCREEN = Pattern.compile("[\" ](cls|clear)\"");
  private static final String NO_COMMAND = "gridrules.Launcher.ProgramHooks.noCommand()";

  /** The main file, then those that it needs. */
  private final List<Source> sources;

  private final Set<String> ownClasses;

  private ProgramBuilder(List<Source> files) throws Refusal {
    Selection selection = new Selection(files);
    selection.add(files.get(0));
    sources = selection.sources();
    ownClasses = Source.classNamesIn(sources);
  }

  public static void main(String[] args) throws IOException {
    Map<String, Object> plan = Json.parseObject(Files.readString(Path.of(args[0])));
    try {
      ProgramBuilder builder = new ProgramBuilder(Source.listFrom(Json.get(plan, "files")));
      Map<String, Object> program = new HashMap<>();
      program.put("classes", builder.compile().generate());
      builder.checkUsesConsole();
      program.put("mainClass", builder.mainClass());
      program.put("folders", plan.get("folders"));
      Files.writeString(Path.of(args[1]), Json.write(program));
    } catch (Refusal refusal) {
      Files.writeString(Path.of(args[2]), refusal.toJson());
    }
  }

  private Compilation compile() throws IOException, Refusal {
    List<Source> rewritten = new ArrayList<>();
    for (Source source : sources) {
      Edits edits = source.edit();
      Redirects.add(edits, ownClasses, ProgramHooks.class);
      redirectConsole(edits);
      rewritten.add(edits.apply());
    }
    Compilation compilation = Compilation.check(rewritten);
    if (compilation.problems.isEmpty()) return compilation;
    // Errors are reported for the code as it was written, which runs unchanged if it has none.
    Compilation original = Compilation.check(sources);
    if (original.problems.isEmpty()) return original;
    checkLibraries(original);
    throw Refusal.of(original.problems);
  }

  /** A library such as JavaFX may well have been installed on the student's own machine. */
  private static void checkLibraries(Compilation compilation) throws Refusal {
    for (Problem problem : compilation.problems) {
      TreePath path = Syntax.enclosing(compilation.pathTo(problem), ImportTree.class);
      if (path == null || !problem.is("doesnt.exist")) continue;
      String name = ((ImportTree) path.getLeaf()).getQualifiedIdentifier().toString();
      if (StandIns.isInJdk(name)) continue;
      throw Refusal.unrunnable("It needs " + name + ", which the grader does not have.");
    }
  }

  /** A program that has both a window and a console is run, as it may never open the window. */
  private void checkUsesConsole() throws Refusal {
    boolean usesConsole = sources.stream().anyMatch(ProgramBuilder::readsConsole);
    if (!usesConsole && StandIns.opensWindows(sources)) {
      throw Refusal.unrunnable(Launcher.OPENS_WINDOW);
    }
  }

  private static boolean readsConsole(Source source) {
    return !Collections.disjoint(Syntax.namesIn(source.tree()), Set.of("in", "console", "readln"));
  }

  /** The binary name of the class to start. A public class is preferred, then an outer one. */
  private String mainClass() throws Refusal {
    Source main = sources.get(0);
    return Syntax.pathsUnder(new TreePath(main.tree())).stream()
        .filter(path -> isMain(path.getLeaf()))
        .map(TreePath::getParentPath)
        .min(
            Comparator.comparing((TreePath type) -> binaryName(type).contains("$"))
                .thenComparing(type -> !isPublic((ClassTree) type.getLeaf())))
        .map(ProgramBuilder::binaryName)
        .orElseThrow(() -> Refusal.unrunnable("There is no main method in " + main.path + "."));
  }

  /** Any of the forms that Java 25 starts. */
  private static boolean isMain(Tree tree) {
    if (!(tree instanceof MethodTree)) return false;
    MethodTree method = (MethodTree) tree;
    if (!method.getName().contentEquals("main")) return false;
    if (method.getModifiers().getFlags().contains(Modifier.PRIVATE)) return false;
    List<? extends VariableTree> parameters = method.getParameters();
    return parameters.isEmpty()
        || (parameters.size() == 1 && parameters.get(0).getType().toString().endsWith("String[]"));
  }

  private static boolean isPublic(ClassTree type) {
    return type.getModifiers().getFlags().contains(Modifier.PUBLIC);
  }

  private static String binaryName(TreePath type) {
    String name = ((ClassTree) type.getLeaf()).getSimpleName().toString();
    TreePath outer = Syntax.enclosing(type.getParentPath(), ClassTree.class);
    if (outer != null) return binaryName(outer) + "$" + name;
    Tree packageName = type.getCompilationUnit().getPackageName();
    return packageName == null ? name : packageName + "." + name;
  }

  /** Rewrites what needs a real terminal: java.io.Console, and commands to clear the screen. */
  private void redirectConsole(Edits edits) {
    for (ClassTree type : edits.source.topLevelClasses()) {
      for (ExpressionTree tree : Syntax.all(type, ExpressionTree.class)) {
        if (Syntax.isJdkClass(tree, "Console", ownClasses)) {
          edits.replace(tree, Terminal.Console.class.getCanonicalName());
        }
        List<? extends Tree> command = commandIn(tree);
        if (CLEARS_SCREEN.matcher(command.toString()).find()) {
          int end = edits.endOf(command.get(command.size() - 1));
          edits.replace(edits.startOf(command.get(0)), end, NO_COMMAND);
        }
      }
    }
  }

  /** The arguments of `new ProcessBuilder(...)` or of `Runtime.getRuntime().exec(...)`. */
  private List<? extends Tree> commandIn(Tree tree) {
    if (tree instanceof NewClassTree) {
      NewClassTree creation = (NewClassTree) tree;
      if (Syntax.isJdkClass(creation.getIdentifier(), "ProcessBuilder", ownClasses)) {
        return creation.getArguments();
      }
    } else if (tree instanceof MethodInvocationTree) {
      MethodInvocationTree call = (MethodInvocationTree) tree;
      if (call.getMethodSelect().toString().endsWith("getRuntime().exec")) {
        return call.getArguments();
      }
    }
    return List.of();
  }
}
