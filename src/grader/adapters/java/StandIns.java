package gridrules;

import com.sun.source.tree.*;
import com.sun.source.util.*;
import gridrules.Compilation.Problem;
import gridrules.Compilation.Refusal;
import gridrules.Source.Edits;
import gridrules.Source.Role;
import java.util.*;
import java.util.stream.Collectors;

/**
 * Puts an empty class in the place of each one that is not installed or would open a window.
 * Students often keep their logic in the same class as a front end, which cannot be left out.
 */
final class StandIns {
  private static final String PACKAGE = "gridrules.standins";
  private static final int MAX_NAMES_LISTED = 3;

  /** Panels and buttons work without a screen, but these do not. */
  private static final Set<String> WINDOWS =
      Set.of("JFrame", "JDialog", "JWindow", "JApplet", "JOptionPane", "Frame", "Applet");

  /** A name from one of these is unknown only because its import was forgotten. */
  private static final List<String> EVERYDAY_PACKAGES =
      List.of(
          "java/util",
          "java/util/stream",
          "java/util/function",
          "java/io",
          "java/awt",
          "javax/swing");

  /** The classes and packages that are not installed. */
  final Set<String> missing = new LinkedHashSet<>();

  /** The simple names of all the stand-ins. */
  final Set<String> names = new TreeSet<>();

  private final Set<String> interfaces = new HashSet<>();
  private final Set<String> exceptions = new HashSet<>();
  private final Map<Source, Edits> edits;

  /** The files that import something missing, and so may get any class from it. */
  private final Set<Source> withFailedImport = new HashSet<>();

  /** The files with a class that extends or implements a stand-in. */
  private final Set<Source> withUnknownParent = new HashSet<>();

  private boolean importsUnknownMembers;

  /** Refuses code with errors that the student would have met too, with everything installed. */
  StandIns(Compilation compilation) throws Refusal {
    edits = compilation.edit();
    Set<String> ownClasses = Source.classNamesIn(compilation.sources);
    for (Source source : compilation.sources) {
      for (TreePath path : windowsIn(compilation.treeOf(source), ownClasses)) {
        if (source.role.isStudents()) replace(path, source);
      }
    }
    List<Problem> mistakes = new ArrayList<>(compilation.problems);
    mistakes.removeIf(problem -> !problem.source.role.isStudents());
    mistakes.removeIf(problem -> removeImport(compilation.pathTo(problem), problem.source));
    mistakes.removeIf(problem -> replaceClass(compilation.pathTo(problem), problem));
    mistakes.removeIf(this::mayFollowFromMissingClass);
    if (!mistakes.isEmpty()) throw Refusal.of(mistakes);
  }

  static boolean opensWindows(List<Source> sources) {
    Set<String> ownClasses = Source.classNamesIn(sources);
    return sources.stream().anyMatch(source -> !windowsIn(source.tree(), ownClasses).isEmpty());
  }

  private static List<TreePath> windowsIn(CompilationUnitTree file, Set<String> ownClasses) {
    List<TreePath> paths = Syntax.pathsUnder(new TreePath(file));
    paths.removeIf(
        path -> {
          String name = Syntax.lastName(path.getLeaf());
          return !WINDOWS.contains(name)
              || ownClasses.contains(name)
              || Syntax.enclosing(path, ImportTree.class) != null;
        });
    return paths;
  }

  /** The JDK's own packages are all installed, so an import from one fails only if misspelt. */
  static boolean isInJdk(String imported) {
    return imported.startsWith("java.") || imported.startsWith("javax.swing.");
  }

  static boolean isEverydayClass(String name) {
    return EVERYDAY_PACKAGES.stream()
        .anyMatch(folder -> ClassLoader.getSystemResource(folder + "/" + name + ".class") != null);
  }

  /** If an error is in the import of a missing library, removes that and gives true. */
  private boolean removeImport(TreePath error, Source source) {
    TreePath path = Syntax.enclosing(error, ImportTree.class);
    if (path == null) return false;
    ImportTree declaration = (ImportTree) path.getLeaf();
    String name = declaration.getQualifiedIdentifier().toString();
    if (isInJdk(name)) return false;
    edits.get(source).removeImport(declaration);
    withFailedImport.add(source);
    if (declaration.isStatic()) importsUnknownMembers = true;
    missing.add(name.replace(".*", ""));
    return true;
  }

  /** If an error is about a missing class, replaces that and gives true. */
  private boolean replaceClass(TreePath error, Problem problem) {
    TreePath path = unknownClassAt(error, problem);
    if (path == null) return false;
    if (!withFailedImport.contains(problem.source)) {
      String name = Syntax.lastName(path.getLeaf());
      if (path.getLeaf() instanceof IdentifierTree && isEverydayClass(name)) return false;
      missing.add(name);
    }
    replace(path, problem.source);
    return true;
  }

  /** The name of the class that an error finds unknown. Null for any other error. */
  private static TreePath unknownClassAt(TreePath path, Problem problem) {
    if (!problem.isUnknownName() || Syntax.enclosing(path, ImportTree.class) != null) return null;
    Tree tree = path.getLeaf();
    if (problem.is("doesnt.exist")) {
      // In `Alert.AlertType.ERROR`, the compiler takes Alert for a package.
      Tree outer = Syntax.qualifier(tree);
      if (Syntax.isCapitalised(outer)) return new TreePath(path, outer);
      return Syntax.isCapitalised(tree) ? path : null;
    }
    // In `StdDraw.show()`, it takes StdDraw for a variable.
    boolean isClass =
        problem.summary().contains("symbol: class")
            || Syntax.qualifier(path.getParentPath().getLeaf()) == tree;
    return isClass && tree instanceof IdentifierTree && Syntax.isCapitalised(tree) ? path : null;
  }

  /** Type arguments go with the name. Where it stands shows what kind of type it must be. */
  private void replace(TreePath path, Source source) {
    String name = Syntax.lastName(path.getLeaf());
    Tree type = path.getLeaf();
    Tree user = path.getParentPath().getLeaf();
    if (user instanceof ParameterizedTypeTree && ((ParameterizedTypeTree) user).getType() == type) {
      replace(path.getParentPath(), source);
      return;
    }
    edits.get(source).replace(type, PACKAGE + "." + name);
    names.add(name);
    if (user instanceof ClassTree) {
      withUnknownParent.add(source);
      if (((ClassTree) user).getImplementsClause().contains(type)) interfaces.add(name);
    }
    boolean isThrown = user instanceof MethodTree && ((MethodTree) user).getThrows().contains(type);
    boolean isCaught = path.getParentPath().getParentPath().getLeaf() instanceof CatchTree;
    if (isThrown || isCaught || name.endsWith("Exception")) exceptions.add(name);
  }

  /** A missing superclass or static import could have supplied any method or constant. */
  private boolean mayFollowFromMissingClass(Problem problem) {
    if (missing.isEmpty()) return false;
    boolean hasUnknownMembers = importsUnknownMembers || !withUnknownParent.isEmpty();
    return withUnknownParent.contains(problem.source)
        || (problem.isUnknownName() && hasUnknownMembers)
        || problem.is("method.does.not.override");
  }

  boolean isEmpty() {
    return names.isEmpty() && missing.isEmpty();
  }

  String listMissing() {
    String first = missing.stream().limit(MAX_NAMES_LISTED).collect(Collectors.joining(", "));
    return missing.size() > MAX_NAMES_LISTED ? first + " and more" : first;
  }

  /** The stand-in that is mentioned nearest to a node. */
  String nearest(TreePath path) {
    for (Tree tree : path) {
      for (String name : Syntax.namesIn(tree)) {
        if (names.contains(name)) return name;
      }
    }
    return missing.stream().findFirst().orElse("a window");
  }

  /** The edited sources, followed by the stand-ins. */
  List<Source> sources() {
    List<Source> sources = Edits.applyAll(edits.values());
    for (String name : names) {
      String text = "package " + PACKAGE + "; public " + declarationOf(name);
      sources.add(new Source(name + ".java", Role.STAND_IN, text));
    }
    return sources;
  }

  private String declarationOf(String name) {
    if (interfaces.contains(name)) return "interface " + name + " {}";
    String parent = exceptions.contains(name) ? "RuntimeException" : "gridrules.StandIn";
    String constructor = "public " + name + "(Object... args) { super(\"" + name + "\"); }";
    return "class " + name + " extends " + parent + " { " + constructor + " }";
  }
}
