package gridrules;

import com.sun.source.tree.*;
import com.sun.source.util.*;
import gridrules.Compilation.Problem;
import gridrules.Compilation.Refusal;
import gridrules.Failures.Stop;
import gridrules.Source.Edits;
import gridrules.Source.Role;
import java.io.IOException;
import java.util.*;
import javax.lang.model.element.ExecutableElement;

/**
 * Cuts out the statements that need more than an empty stand-in, and the glue that does not fit the
 * student's classes. A call that reaches a cut could not be run, and other calls are unharmed.
 */
final class Cuts {
  /** One cut can uncover another error, but a few rounds reach them all. */
  private static final int MAX_ROUNDS = 8;

  private static final String FAIL = "gridrules.StandIn.fail";
  private static final String SKIP = "skipCall";

  private final StandIns standIns;
  private Compilation compilation;
  private Map<Source, Edits> edits;

  /** The first way in which the student's code does not fit the glue, if there is one. */
  private Stop firstMismatch;

  private Cuts(StandIns standIns) {
    this.standIns = standIns;
  }

  /** Gives sources that compile. */
  static List<Source> apply(Compilation original, StandIns standIns) throws IOException, Refusal {
    Cuts cuts = new Cuts(standIns);
    cuts.compilation = standIns.isEmpty() ? original : Compilation.check(standIns.sources());
    for (int round = 0; round < MAX_ROUNDS && !cuts.compilation.problems.isEmpty(); round++) {
      cuts.cutErrors();
    }
    List<Source> sources = cuts.compilation.sources;
    boolean hasStudentCode = sources.stream().anyMatch(source -> source.role.isStudents());
    if (cuts.compilation.problems.isEmpty() && hasStudentCode) return sources;
    if (original.problems.isEmpty()) return original.sources;
    if (cuts.firstMismatch == null) {
      String nextStep = " For the instructor: Add its source files to the work, or grade by hand.";
      throw Refusal.unrunnable("It " + needs(standIns.listMissing()) + "." + nextStep);
    }
    String mismatch = "The assignment's call to your code " + cuts.firstMismatch.getMessage();
    throw Refusal.unrunnable(mismatch + "." + Builder.NEXT_STEP);
  }

  private static String needs(String library) {
    return "needs " + library + ", which the grader does not have";
  }

  private void cutErrors() throws IOException, Refusal {
    edits = compilation.edit();
    Glue glue = new Glue(compilation, standIns.names);
    // Once the glue has been cut, an error in it may only be the result of that.
    Stop earlier = firstMismatch;
    for (Problem problem : compilation.problems) {
      if (problem.source.role == Role.GLUE) cutGlue(problem, glue.mismatchAt(problem), earlier);
      else if (standIns.isEmpty()) throw Refusal.of(List.of(problem));
      else cutStudentCode(problem);
    }
    compilation = Compilation.check(Edits.applyAll(edits.values()));
  }

  private void cutGlue(Problem problem, Stop mismatch, Stop earlier) throws Refusal {
    Stop reason = mismatch == null ? earlier : mismatch;
    if (reason == null) throw Refusal.of(List.of(problem));
    if (firstMismatch == null) firstMismatch = reason;
    TreePath path = compilation.pathTo(problem);
    Edits file = edits.get(problem.source);
    TreePath method = Syntax.enclosing(path, MethodTree.class);
    if (problem.is("unreported.exception") && method != null) {
      // The student's method declares an exception, which the glue can simply pass on.
      BlockTree body = ((MethodTree) method.getLeaf()).getBody();
      String passOn = " catch (Throwable $e) { throw gridrules.Guard.rethrow($e); } }";
      file.insert(file.startOf(body), "{ try ");
      file.insert(file.endOf(body), passOn);
    } else {
      failAt(path, file, reason);
    }
  }

  private void cutStudentCode(Problem problem) {
    TreePath path = compilation.pathTo(problem);
    Edits file = edits.get(problem.source);
    TreePath annotation = Syntax.enclosing(path, AnnotationTree.class);
    MethodInvocationTree call = libraryCallIn(Syntax.enclosing(path, StatementTree.class));
    String library = standIns.nearest(path);
    if (annotation != null) file.replace(annotation.getLeaf(), "");
    else if (call != null) skip(call, library, file);
    else failAt(path, file, new Stop("environment", needs(library)));
  }

  /** The call, if a statement only calls a missing method, as `StdDraw.show();` does. */
  private MethodInvocationTree libraryCallIn(TreePath statement) {
    MethodInvocationTree call = statement == null ? null : Syntax.callIn(statement.getLeaf());
    if (call == null || Syntax.callsConstructor(statement.getLeaf())) return null;
    Tree method = call.getMethodSelect();
    TreePath path = new TreePath(new TreePath(statement, call), method);
    boolean exists = compilation.trees.getElement(path) instanceof ExecutableElement;
    return exists && !Syntax.lastName(method).equals(SKIP) ? null : call;
  }

  /** The arguments that compile are kept, for the sake of `add(cells[i] = new Cell())`. */
  private void skip(MethodInvocationTree call, String library, Edits file) {
    String standIn = "new gridrules.StandIn(" + Json.write(library) + ")";
    file.replace(call.getMethodSelect(), standIn + "." + SKIP);
    for (Tree argument : call.getArguments()) {
      boolean isFunction =
          argument instanceof LambdaExpressionTree || argument instanceof MemberReferenceTree;
      boolean hasError = compilation.problems.stream().anyMatch(each -> each.isIn(argument, file));
      if (isFunction || hasError) file.replace(argument, "null");
    }
  }

  /** Replaces the nearest value, statement or block around a node, or else removes a member. */
  private static void failAt(TreePath path, Edits file, Stop reason) {
    if (path.getParentPath() == null) return;
    String failure =
        FAIL + "(" + Json.write(reason.kind) + ", " + Json.write(reason.getMessage()) + ")";
    Tree tree = path.getLeaf();
    Tree parent = path.getParentPath().getLeaf();
    Tree value = valueOf(tree);
    if (value != null && !file.textOf(value).startsWith(FAIL)) {
      file.replace(value, failure);
    } else if (tree instanceof BlockTree) {
      file.replace(tree, "{ throw (Error) " + failure + "; }");
    } else if (parent instanceof ClassTree) {
      file.replace(tree, "");
    } else if (parent instanceof BlockTree) {
      // Without the `if`, the statements that follow would be unreachable, which is an error.
      file.replace(tree, "{ if (true) throw (Error) " + failure + "; }");
    } else {
      failAt(path.getParentPath(), file, reason);
    }
  }

  private static Tree valueOf(Tree tree) {
    if (tree instanceof VariableTree) return ((VariableTree) tree).getInitializer();
    if (tree instanceof ReturnTree) return ((ReturnTree) tree).getExpression();
    if (!(tree instanceof ExpressionStatementTree)) return null;
    return ((ExpressionStatementTree) tree).getExpression();
  }
}
