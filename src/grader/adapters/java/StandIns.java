package gridrules;

import com.sun.source.tree.*;
import com.sun.source.util.*;
import java.util.*;

/**
 * Writes an empty class for each one that is not installed or would open a window. Declarations
 * that mention those classes then compile, and Repairs deals with the code that uses them.
 */
final class StandIns {
  static final String PACKAGE = "gridrules.standins";

  /** Panels and buttons work without a screen, but these do not. */
  private static final Set<String> WINDOWS =
      Set.of("JFrame", "JDialog", "JWindow", "JApplet", "JOptionPane", "Frame", "Applet");

  /** A name from one of these is unknown only because its import was forgotten. */
  private static final List<String> EVERYDAY_PACKAGES =
      List.of(
          "java.util",
          "java.util.stream",
          "java.util.function",
          "java.io",
          "java.awt",
          "javax.swing");

  /** The classes and packages that are not installed. */
  final Set<String> missing = new LinkedHashSet<>();

  /** The simple names of all the stand-ins. */
  final Set<String> names = new TreeSet<>();

  /** The errors that the student would have met too, with everything installed. */
  final List<Problem> mistakes = new ArrayList<>();

  private final Compilation compilation;
  private final Map<Source, Edits> edits = new LinkedHashMap<>();
  private final Map<Source, Set<String>> namesByFile = new HashMap<>();

  /** The files that import something missing, and so may get any name from it. */
  private final Set<Source> withFailedImport = new HashSet<>();

  private boolean importsUnknownMembers;

  StandIns(Compilation compilation, Set<String> ownClasses) {
    this.compilation = compilation;
    for (Source source : compilation.sources) {
      edits.put(source, new Edits(source, compilation));
      namesByFile.put(source, new TreeSet<>());
      if (source.role.isStudents()) replaceWindows(source, ownClasses);
    }
    // Failed imports go first, since they explain the other errors.
    List<Problem> problems = new ArrayList<>(compilation.problems);
    problems.sort(
        Comparator.comparing(
            each -> Syntax.enclosing(compilation.pathTo(each), ImportTree.class) == null));
    for (Problem problem : problems) {
      if (problem.source.role.isStudents() && !explain(problem)) mistakes.add(problem);
    }
    mistakes.removeIf(this::mayFollowFromMissingClass);
  }

  static boolean opensWindows(Source source, Set<String> ownClasses) {
    Set<String> windows = Syntax.namesIn(source.tree());
    windows.retainAll(WINDOWS);
    return source.role.isStudents() && !ownClasses.containsAll(windows);
  }

  static boolean isInJdk(String imported) {
    return imported.startsWith("java.") || imported.startsWith("javax.swing.");
  }

  private void replaceWindows(Source source, Set<String> ownClasses) {
    for (TreePath path : Syntax.pathsUnder(new TreePath(compilation.treeOf(source)))) {
      String name = Syntax.lastName(path.getLeaf());
      if (!WINDOWS.contains(name) || ownClasses.contains(name)) continue;
      TreePath declaration = Syntax.enclosing(path, ImportTree.class);
      if (declaration == null) replace(path.getLeaf(), source);
      else edits.get(source).removeImport((ImportTree) declaration.getLeaf());
    }
  }

  /** If the error is about something that is not installed, deals with it and gives true. */
  private boolean explain(Problem problem) {
    TreePath path = compilation.pathTo(problem);
    TreePath declaration = Syntax.enclosing(path, ImportTree.class);
    if (declaration != null) {
      return removeImport((ImportTree) declaration.getLeaf(), problem.source);
    }
    Tree type = problem.isUnknownName() ? unknownClassAt(path, problem) : null;
    if (type == null) return false;
    String name = Syntax.lastName(type);
    boolean mayBeImported = withFailedImport.contains(problem.source);
    if (type instanceof IdentifierTree && isEverydayClass(name) && !mayBeImported) return false;
    if (!mayBeImported) missing.add(name);
    replace(type, problem.source);
    return true;
  }

  private boolean removeImport(ImportTree declaration, Source source) {
    String name = declaration.getQualifiedIdentifier().toString();
    // The JDK's own packages are all installed, so the name is misspelt.
    if (isInJdk(name)) return false;
    edits.get(source).removeImport(declaration);
    withFailedImport.add(source);
    if (declaration.isStatic()) importsUnknownMembers = true;
    missing.add(name.replace(".*", ""));
    return true;
  }

  /**
   * The node that names the unknown class, or null if it is a variable or a method that is unknown.
   */
  private static Tree unknownClassAt(TreePath path, Problem problem) {
    Tree tree = path.getLeaf();
    if (problem.is("doesnt.exist")) {
      // In `Alert.AlertType.ERROR`, the compiler takes Alert for a package.
      Tree outer = Syntax.qualifier(tree);
      if (Syntax.isCapitalised(Syntax.lastName(outer))) return outer;
      return Syntax.isCapitalised(Syntax.lastName(tree)) ? tree : null;
    }
    boolean isName = tree instanceof IdentifierTree && Syntax.isCapitalised(Syntax.lastName(tree));
    return isName && isWhereClassGoes(tree, path.getParentPath().getLeaf()) ? tree : null;
  }

  private static boolean isWhereClassGoes(Tree name, Tree parent) {
    if (parent instanceof VariableTree) return ((VariableTree) parent).getType() == name;
    if (parent instanceof NewClassTree) return ((NewClassTree) parent).getIdentifier() == name;
    if (parent instanceof NewArrayTree) return ((NewArrayTree) parent).getType() == name;
    if (parent instanceof TypeCastTree) return ((TypeCastTree) parent).getType() == name;
    return Syntax.qualifier(parent) == name
        || parent instanceof ClassTree
        || parent instanceof MethodTree
        || parent instanceof ArrayTypeTree
        || parent instanceof ParameterizedTypeTree
        || parent instanceof WildcardTree
        || parent instanceof UnionTypeTree
        || parent instanceof InstanceOfTree
        || parent instanceof AnnotationTree;
  }

  static boolean isEverydayClass(String name) {
    for (String packageName : EVERYDAY_PACKAGES) {
      String file = packageName.replace('.', '/') + "/" + name + ".class";
      if (ClassLoader.getSystemResource(file) != null) return true;
    }
    return false;
  }

  private void replace(Tree type, Source source) {
    String name = Syntax.lastName(type);
    if (type instanceof MemberSelectTree) edits.get(source).replace(type, name);
    if (namesByFile.get(source).add(name)) edits.get(source).addImport(PACKAGE + "." + name);
    names.add(name);
  }

  /** A missing superclass or static import could have supplied any method or constant. */
  private boolean mayFollowFromMissingClass(Problem problem) {
    if (missing.isEmpty()) return false;
    if (inheritsFromStandIn(problem.source)) return true;
    boolean anyInherits = compilation.sources.stream().anyMatch(this::inheritsFromStandIn);
    return problem.isUnknownName() && (importsUnknownMembers || anyInherits)
        || problem.is("method.does.not.override");
  }

  private boolean inheritsFromStandIn(Source source) {
    for (ClassTree type : source.all(ClassTree.class)) {
      for (Tree supertype : Syntax.supertypesOf(type)) {
        if (names.contains(Syntax.lastName(supertype))) return true;
      }
    }
    return false;
  }

  /** The edited sources, followed by the stand-ins. */
  List<Source> sources() {
    List<Source> sources = new ArrayList<>();
    for (Edits each : edits.values()) sources.add(each.apply());
    for (String name : names) {
      String text = "package " + PACKAGE + "; public " + declarationOf(name);
      sources.add(new Source(name + ".java", Role.STAND_IN, text));
    }
    return sources;
  }

  /** How the student's code uses a name shows what kind of thing it must be. */
  private String declarationOf(String name) {
    List<Tree> annotations = new ArrayList<>();
    List<Tree> interfaces = new ArrayList<>();
    List<Tree> exceptions = new ArrayList<>();
    for (Source source : compilation.sources) {
      for (AnnotationTree each : source.all(AnnotationTree.class)) {
        annotations.add(each.getAnnotationType());
      }
      for (ClassTree each : source.all(ClassTree.class)) {
        interfaces.addAll(each.getImplementsClause());
      }
      for (MethodTree each : source.all(MethodTree.class)) exceptions.addAll(each.getThrows());
      for (CatchTree each : source.all(CatchTree.class)) {
        exceptions.add(each.getParameter().getType());
      }
    }
    if (includes(annotations, name)) return "@interface " + name + " {}";
    String head = name + typeParametersOf(name);
    if (includes(interfaces, name)) {
      return "interface " + head + " extends gridrules.Missing.StandIn {}";
    }
    boolean isException = includes(exceptions, name) || name.endsWith("Exception");
    String parent = isException ? "RuntimeException" : "gridrules.Missing.StandInObject";
    String constructor = "public " + name + "(Object... args) { super(\"" + name + "\"); }";
    return "class " + head + " extends " + parent + " { " + constructor + " }";
  }

  private static boolean includes(List<Tree> types, String name) {
    return types.stream().anyMatch(type -> Syntax.lastName(type).equals(name));
  }

  private String typeParametersOf(String name) {
    int count = 0;
    for (Source source : compilation.sources) {
      for (ParameterizedTypeTree use : source.all(ParameterizedTypeTree.class)) {
        if (Syntax.lastName(use).equals(name)) {
          count = Math.max(count, use.getTypeArguments().size());
        }
      }
    }
    StringJoiner parameters = new StringJoiner(", ", "<", ">").setEmptyValue("");
    for (int i = 0; i < count; i++) parameters.add("T" + i);
    return parameters.toString();
  }
}
