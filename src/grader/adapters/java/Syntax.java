package gridrules;

import com.sun.source.tree.*;
import com.sun.source.util.*;
import java.util.*;

/** Small questions about syntax trees. */
final class Syntax {
  private Syntax() {}

  /** The paths to every node at or below a path, parents first. */
  static List<TreePath> pathsUnder(TreePath root) {
    List<TreePath> paths = new ArrayList<>(List.of(root));
    new TreePathScanner<Void, Void>() {
      @Override
      public Void scan(Tree tree, Void unused) {
        if (tree != null) paths.add(new TreePath(getCurrentPath(), tree));
        return super.scan(tree, unused);
      }
    }.scan(root, null);
    return paths;
  }

  /** Every node of one kind at or below a node, parents first. */
  static <T extends Tree> List<T> all(Tree root, Class<T> kind) {
    List<T> found = new ArrayList<>();
    new TreeScanner<Void, Void>() {
      @Override
      public Void scan(Tree tree, Void unused) {
        if (kind.isInstance(tree)) found.add(kind.cast(tree));
        return super.scan(tree, unused);
      }
    }.scan(root, null);
    return found;
  }

  /** The nearest path at or above this one whose node is of that kind, or null. */
  static TreePath enclosing(TreePath path, Class<? extends Tree> kind) {
    if (path == null || kind.isInstance(path.getLeaf())) return path;
    return enclosing(path.getParentPath(), kind);
  }

  /** The `c` of `a.b.c` or of `c<T>`. For other kinds of node it is empty. */
  static String lastName(Tree tree) {
    if (tree instanceof IdentifierTree) return ((IdentifierTree) tree).getName().toString();
    if (tree instanceof MemberSelectTree) {
      return ((MemberSelectTree) tree).getIdentifier().toString();
    }
    if (tree instanceof MemberReferenceTree) {
      return ((MemberReferenceTree) tree).getName().toString();
    }
    if (tree instanceof ParameterizedTypeTree) {
      return lastName(((ParameterizedTypeTree) tree).getType());
    }
    return "";
  }

  /** The `a.b` of `a.b.c`, or null. */
  static ExpressionTree qualifier(Tree tree) {
    if (tree instanceof MemberSelectTree) return ((MemberSelectTree) tree).getExpression();
    if (tree instanceof MemberReferenceTree) {
      return ((MemberReferenceTree) tree).getQualifierExpression();
    }
    return null;
  }

  /** Every simple name that is mentioned at or below a node. */
  static Set<String> namesIn(Tree root) {
    Set<String> names = new LinkedHashSet<>();
    for (ExpressionTree tree : all(root, ExpressionTree.class)) names.add(lastName(tree));
    names.remove("");
    return names;
  }

  /** Whether a node names that class of the JDK, and not one of the student's own. */
  static boolean isJdkClass(Tree tree, String name, Set<String> ownClasses) {
    if (!lastName(tree).equals(name)) return false;
    return tree instanceof IdentifierTree
        ? !ownClasses.contains(name)
        : tree.toString().startsWith("java.");
  }

  static List<Tree> supertypesOf(ClassTree type) {
    List<Tree> supertypes = new ArrayList<>(type.getImplementsClause());
    if (type.getExtendsClause() != null) supertypes.add(type.getExtendsClause());
    return supertypes;
  }

  /** The call, if a statement is nothing else. Otherwise null. */
  static MethodInvocationTree callIn(Tree statement) {
    if (!(statement instanceof ExpressionStatementTree)) return null;
    Tree expression = ((ExpressionStatementTree) statement).getExpression();
    return expression instanceof MethodInvocationTree ? (MethodInvocationTree) expression : null;
  }

  /** Whether a statement is `this(...)` or `super(...)`. */
  static boolean callsConstructor(Tree statement) {
    MethodInvocationTree call = callIn(statement);
    return call != null && Set.of("this", "super").contains(lastName(call.getMethodSelect()));
  }

  static boolean isConstructor(MethodTree method) {
    return method.getName().contentEquals("<init>");
  }

  static boolean isCapitalised(Tree tree) {
    String name = lastName(tree);
    return !name.isEmpty() && Character.isUpperCase(name.charAt(0));
  }
}
