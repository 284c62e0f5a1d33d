package gridrules;

import com.sun.source.tree.*;
import com.sun.source.util.*;
import java.util.*;
import javax.lang.model.element.*;
import javax.lang.model.type.*;

/** Tells a mistake in the glue from a student's class that is not what the glue expects. */
final class Glue {
  private final Compilation compilation;
  private final Set<String> standIns;
  private final Set<String> studentClasses = new HashSet<>();

  Glue(Compilation compilation, Set<String> standIns) {
    this.compilation = compilation;
    this.standIns = standIns;
    for (Source source : compilation.sources) {
      if (!source.role.isStudents()) continue;
      for (ClassTree type : source.all(ClassTree.class)) {
        studentClasses.add(type.getSimpleName().toString());
      }
    }
  }

  /**
   * Whether the statement or the declaration with the error has anything to do with the student.
   */
  boolean isMismatch(Problem problem) {
    TreePath path = compilation.pathTo(problem);
    if (Syntax.enclosing(path, ImportTree.class) != null) return false;
    if (problem.isUnknownName() && path.getLeaf() instanceof IdentifierTree) {
      String name = Syntax.lastName(path.getLeaf());
      if (Syntax.isCapitalised(name)) return !StandIns.isEverydayClass(name);
      return extendsStudentClass(path);
    }
    if (problem.is("unreported.exception")) return true;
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

  /** What a call that reaches a mismatch should report. */
  Stop mismatchAt(Problem problem) {
    Tree tree = compilation.pathTo(problem).getLeaf();
    String name = Syntax.lastName(tree);
    if (problem.isUnknownName() && tree instanceof IdentifierTree && Syntax.isCapitalised(name)) {
      return new Stop(kindForAbsent(name, problem.source), "failed, as there is no class " + name);
    }
    String text = "failed, as your code is not declared as the assignment expects";
    return new Stop("signature", text + " (" + problem.summary() + ")");
  }

  /**
   * `missing` costs marks, so it is kept for a class that only one part of the assignment needs.
   */
  private String kindForAbsent(String className, Source glue) {
    // If the student's code uses the class too, then its file was left out.
    if (standIns.contains(className)) return "environment";
    long users =
        glue.all(MethodTree.class).stream()
            .filter(method -> Syntax.namesIn(method).contains(className))
            .count();
    return users == 1 ? "missing" : "signature";
  }

  /** Whether any glue among these files seems to read a field of one of the student's classes. */
  static boolean readsFields(List<Source> sources) {
    Set<String> used = new HashSet<>();
    Set<String> fields = new HashSet<>();
    for (Source source : sources) {
      for (ClassTree type : source.all(ClassTree.class)) {
        if (source.role == Role.GLUE) used.addAll(new Usage(List.of(type)).uses);
        for (Tree member : type.getMembers()) {
          boolean isField = source.role.isStudents() && member instanceof VariableTree;
          if (isField) fields.add(((VariableTree) member).getName().toString());
        }
      }
    }
    return !Collections.disjoint(used, fields);
  }
}
