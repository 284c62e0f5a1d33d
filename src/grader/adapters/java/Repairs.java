package gridrules;

import com.sun.source.tree.*;
import com.sun.source.util.*;
import java.util.*;
import javax.lang.model.element.*;
import javax.lang.model.type.*;

/**
 * Replaces the code that does not compile against stand-ins, and the glue that does not fit the
 * student's classes. A call that reaches such a place fails there, and other calls are unharmed.
 */
final class Repairs {
  private static final String CALL = "gridrules.Missing.call";
  private static final String FAIL = "gridrules.Missing.fail";

  private final Compilation compilation;
  private final StandIns standIns;
  private final Map<Source, Edits> edits = new LinkedHashMap<>();

  Repairs(Compilation compilation, StandIns standIns) {
    this.compilation = compilation;
    this.standIns = standIns;
    for (Source source : compilation.sources) edits.put(source, new Edits(source, compilation));
  }

  List<Source> sources() {
    List<Source> sources = new ArrayList<>();
    for (Edits each : edits.values()) sources.add(each.apply());
    return sources;
  }

  void repairStudentCode(Problem problem) {
    TreePath path = compilation.pathTo(problem);
    Edits file = edits.get(problem.source);
    TreePath annotation = Syntax.enclosing(path, AnnotationTree.class);
    TreePath statement = Syntax.enclosing(path, StatementTree.class);
    String library = libraryAround(path);
    if (annotation != null) {
      file.replace(annotation.getLeaf(), "");
    } else if (statement != null && isLibraryCall(statement)) {
      skipCall((ExpressionStatementTree) statement.getLeaf(), library, file);
    } else {
      failAt(path, file, "environment", "needs " + library + ", which the grader does not have");
    }
  }

  void repairGlue(Problem problem, String kind, String text) {
    TreePath path = compilation.pathTo(problem);
    Edits file = edits.get(problem.source);
    TreePath method = Syntax.enclosing(path, MethodTree.class);
    if (problem.is("unreported.exception") && method != null) {
      // The student's method declares an exception, which the glue can simply pass on.
      BlockTree body = ((MethodTree) method.getLeaf()).getBody();
      file.insert(file.startOf(body), "{ try ");
      file.insert(
          file.endOf(body), " catch (Throwable $e) { throw gridrules.Guard.rethrow($e); } }");
    } else {
      failAt(path, file, kind, text);
    }
  }

  /** Replaces the smallest thing that will do: an expression, a method's body, or a member. */
  private static void failAt(TreePath path, Edits file, String kind, String text) {
    String failure = FAIL + "(" + Json.write(kind) + ", " + Json.write(text) + ")";
    Tree expression = wholeExpressionAt(path);
    if (expression != null && !file.textOf(expression).startsWith(FAIL)) {
      file.replace(expression, failure);
      return;
    }
    TreePath member = memberAround(path);
    if (member == null) return;
    Tree body =
        member.getLeaf() instanceof MethodTree ? ((MethodTree) member.getLeaf()).getBody() : null;
    String failingBody = "{ throw (Error) " + failure + "; }";
    boolean isInBody = body != null && isWithin(path, body);
    if (isInBody && !file.textOf(body).equals(failingBody)) file.replace(body, failingBody);
    else file.replace(member.getLeaf(), "");
  }

  /**
   * The largest expression around a node, short of an assignment's target. Null if it is in none.
   */
  private static Tree wholeExpressionAt(TreePath path) {
    if (!(path.getLeaf() instanceof ExpressionTree
        || path.getLeaf() instanceof ParameterizedTypeTree)) {
      return null;
    }
    Tree tree = path.getLeaf();
    Tree parent = path.getParentPath().getLeaf();
    if (parent instanceof AssignmentTree && ((AssignmentTree) parent).getExpression() == tree) {
      return tree;
    }
    if (parent instanceof VariableTree) {
      return ((VariableTree) parent).getInitializer() == tree ? tree : null;
    }
    // The brackets of `if (...)` are part of its syntax.
    boolean isCondition =
        parent instanceof ParenthesizedTree
            && path.getParentPath().getParentPath().getLeaf() instanceof StatementTree
            && !(path.getParentPath().getParentPath().getLeaf() instanceof VariableTree);
    if (isCondition) return tree;
    if (parent instanceof StatementTree) return parent instanceof ClassTree ? null : tree;
    return wholeExpressionAt(path.getParentPath());
  }

  private static TreePath memberAround(TreePath path) {
    TreePath parent = path.getParentPath();
    if (parent == null) return null;
    boolean isMember =
        parent.getLeaf() instanceof ClassTree
            && ((ClassTree) parent.getLeaf()).getMembers().contains(path.getLeaf());
    return isMember ? path : memberAround(parent);
  }

  private static boolean isWithin(TreePath path, Tree ancestor) {
    for (Tree tree : path) {
      if (tree == ancestor) return true;
    }
    return false;
  }

  /** Whether a statement only calls a method that a stand-in lacks, such as `StdDraw.show();`. */
  private boolean isLibraryCall(TreePath statement) {
    Tree tree = statement.getLeaf();
    if (!(tree instanceof ExpressionStatementTree) || Syntax.callsConstructor(tree)) return false;
    Tree expression = ((ExpressionStatementTree) tree).getExpression();
    return expression instanceof MethodInvocationTree
        && isUnknown(new TreePath(statement, expression));
  }

  /** Whether a call or a field, or one earlier in its chain, is no member of its receiver. */
  private boolean isUnknown(TreePath path) {
    if (path.getLeaf() instanceof MethodInvocationTree) {
      Tree method = ((MethodInvocationTree) path.getLeaf()).getMethodSelect();
      return method.toString().equals(CALL) || isUnknown(new TreePath(path, method));
    }
    String name = Syntax.lastName(path.getLeaf());
    Tree receiver = Syntax.qualifier(path.getLeaf());
    if (receiver == null) return !name.isEmpty() && !isMemberOfEnclosingClass(path, name);
    TreePath receiverPath = new TreePath(path, receiver);
    TypeMirror type = compilation.trees.getTypeMirror(receiverPath);
    if (type == null || type.getKind() == TypeKind.ERROR) return isUnknown(receiverPath);
    return type.getKind() == TypeKind.DECLARED
        && !hasMember(((DeclaredType) type).asElement(), name);
  }

  private boolean isMemberOfEnclosingClass(TreePath path, String name) {
    TreePath type = Syntax.enclosing(path, ClassTree.class);
    if (type == null) return false;
    return hasMember(compilation.trees.getElement(type), name)
        || isMemberOfEnclosingClass(type.getParentPath(), name);
  }

  private boolean hasMember(Element type, String name) {
    return type instanceof TypeElement
        && compilation.task.getElements().getAllMembers((TypeElement) type).stream()
            .anyMatch(member -> member.getSimpleName().contentEquals(name));
  }

  /** The arguments that compile are still worked out, since they may have effects of their own. */
  private void skipCall(ExpressionStatementTree statement, String library, Edits file) {
    MethodInvocationTree call = (MethodInvocationTree) statement.getExpression();
    boolean wasSkipped = call.getMethodSelect().toString().equals(CALL);
    String pending = CALL + "(" + Json.write(library);
    int copied = file.startOf(call);
    for (ExpressionTree argument : call.getArguments()) {
      if (wasSkipped || !isWorthKeeping(argument, file)) continue;
      file.replace(copied, file.startOf(argument), pending + ", (Object) (");
      pending = ")";
      copied = file.endOf(argument);
    }
    file.replace(copied, file.endOf(call), pending + ")");
  }

  private boolean isWorthKeeping(Tree argument, Edits file) {
    if (argument instanceof LambdaExpressionTree || argument instanceof MemberReferenceTree) {
      return false;
    }
    for (Problem problem : compilation.problems) {
      boolean isInside =
          file.startOf(argument) <= problem.position && problem.position < file.endOf(argument);
      if (problem.source == file.source && isInside) return false;
    }
    return true;
  }

  /** The name of the stand-in that is mentioned nearest to a node. */
  private String libraryAround(TreePath path) {
    for (Tree tree : path) {
      for (String name : Syntax.namesIn(tree)) {
        if (standIns.names.contains(name)) return name;
      }
    }
    return standIns.missing.stream().findFirst().orElse("a window");
  }
}
