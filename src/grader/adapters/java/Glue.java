package gridrules;

import com.sun.source.tree.*;
import com.sun.source.util.*;
import gridrules.Compilation.Problem;
import gridrules.Failures.Stop;
import gridrules.Source.Edits;
import gridrules.Source.Role;
import java.util.*;
import javax.lang.model.type.*;

/**
 * Fits the instructor's glue to the student's classes, and tells a mistake in the glue from a class
 * that is not what the glue expects.
 */
final class Glue {
  private final Compilation compilation;
  private final Set<String> standIns;
  private final Set<String> studentClasses;

  Glue(Compilation compilation, Set<String> standIns) {
    this.compilation = compilation;
    this.standIns = standIns;
    List<Source> students = new ArrayList<>(compilation.sources);
    students.removeIf(source -> !source.role.isStudents());
    studentClasses = Source.classNamesIn(students);
  }

  /** What a call that reaches an error should report. Null if the mistake is the glue's own. */
  Stop mismatchAt(Problem problem) {
    TreePath path = compilation.pathTo(problem);
    if (Syntax.enclosing(path, ImportTree.class) != null) return null;
    boolean isUnknownName = problem.isUnknownName() && path.getLeaf() instanceof IdentifierTree;
    if (isUnknownName && Syntax.isCapitalised(path.getLeaf())) {
      String name = Syntax.lastName(path.getLeaf());
      if (StandIns.isEverydayClass(name)) return null;
      return new Stop(kindForAbsent(name, problem.source), "failed, as there is no class " + name);
    }
    boolean isMismatch =
        isUnknownName
            ? extendsStudentClass(path)
            : problem.is("unreported.exception") || isInStatementAboutStudent(path);
    String text = "failed, as your code is not declared as the assignment expects";
    return isMismatch ? new Stop("signature", text + " (" + problem.summary() + ")") : null;
  }

  private boolean isInStatementAboutStudent(TreePath path) {
    TreePath statement = Syntax.enclosing(path, StatementTree.class);
    if (statement == null || statement.getLeaf() instanceof BlockTree) return false;
    return Syntax.pathsUnder(statement).stream().anyMatch(this::involvesStudent);
  }

  private boolean extendsStudentClass(TreePath path) {
    ClassTree type = (ClassTree) Syntax.enclosing(path, ClassTree.class).getLeaf();
    return Syntax.supertypesOf(type).stream()
        .anyMatch(each -> studentClasses.contains(Syntax.lastName(each)));
  }

  private boolean involvesStudent(TreePath path) {
    if (studentClasses.contains(Syntax.lastName(path.getLeaf()))) return true;
    TypeMirror type = compilation.trees.getTypeMirror(path);
    if (!(type instanceof DeclaredType)) return false;
    return studentClasses.contains(((DeclaredType) type).asElement().getSimpleName().toString());
  }

  /** `missing` costs marks, so it is kept for a class that only one of the glue's methods needs. */
  private String kindForAbsent(String className, Source glue) {
    // If the student's code uses the class too, then its file was left out.
    if (standIns.contains(className)) return "environment";
    long users =
        glue.all(MethodTree.class).stream()
            .filter(method -> Syntax.namesIn(method).contains(className))
            .count();
    return users == 1 ? "missing" : "signature";
  }

  /** Moves the glue and the student's files into one package, so that it can name any class. */
  static List<Source> mergePackages(List<Source> sources) {
    Set<String> packages = new LinkedHashSet<>();
    Set<String> classes = new HashSet<>();
    boolean namesClash = false;
    for (Source source : sources) {
      if (!source.packageName().isEmpty()) packages.add(source.packageName());
      for (ClassTree type : source.topLevelClasses()) {
        if (!classes.add(type.getSimpleName().toString())) namesClash = true;
      }
    }
    if (packages.isEmpty()) return sources;
    String shared = packages.iterator().next();
    List<Source> merged = new ArrayList<>();
    for (Source source : sources) {
      Edits edits = source.edit();
      // Two classes of one name have to stay apart, so then only the glue can move.
      if (!namesClash || source.role == Role.GLUE) setPackage(edits, shared);
      if (!namesClash) renameReferences(edits, packages, classes, shared);
      merged.add(edits.apply());
    }
    return merged;
  }

  private static void setPackage(Edits edits, String name) {
    if (edits.tree.getPackage() == null) edits.insert(0, "package " + name + ";");
    else edits.replace(edits.tree.getPackageName(), name);
  }

  private static void renameReferences(
      Edits edits, Set<String> packages, Set<String> classes, String shared) {
    for (MemberSelectTree select : edits.source.all(MemberSelectTree.class)) {
      String name = Syntax.lastName(select);
      boolean isOwn = classes.contains(name) || name.equals("*");
      if (isOwn && packages.contains(select.getExpression().toString())) {
        edits.replace(select.getExpression(), shared);
      }
    }
  }
}
