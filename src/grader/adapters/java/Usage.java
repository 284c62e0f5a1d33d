package gridrules;

import com.sun.source.tree.*;
import java.util.*;

/** The names that a piece of code uses and sets, apart from those of its own local variables. */
final class Usage {
  private static final List<String> VERBS_THAT_CHANGE =
      List.of("add", "put", "set", "push", "append");

  /** Variables by their names, and methods by their names followed by "()". */
  final Set<String> uses = new LinkedHashSet<>();

  final Set<String> sets = new HashSet<>();

  private final Set<String> locals = new HashSet<>();

  /** A piece that is itself a declaration sets its variable, which outlives the piece. */
  Usage(List<? extends Tree> pieces) {
    for (Tree piece : pieces) {
      for (VariableTree variable : Syntax.all(piece, VariableTree.class)) {
        (variable == piece ? sets : locals).add(variable.getName().toString());
      }
    }
    for (Tree piece : pieces) read(piece);
  }

  static String ofMethod(CharSequence name) {
    return name + "()";
  }

  private void read(Tree piece) {
    Set<Tree> callees = new HashSet<>();
    for (ExpressionTree tree : Syntax.all(piece, ExpressionTree.class)) {
      if (tree instanceof MethodInvocationTree) {
        MethodInvocationTree call = (MethodInvocationTree) tree;
        callees.add(call.getMethodSelect());
        addVariable(changedBy(call), sets);
      } else if (tree instanceof AssignmentTree) {
        addVariable(((AssignmentTree) tree).getVariable(), sets);
      } else if (callees.contains(tree) || tree instanceof MemberReferenceTree) {
        uses.add(ofMethod(Syntax.lastName(tree)));
      } else {
        addVariable(tree, uses);
      }
    }
  }

  /** The array or collection that a call seems to fill, or null. */
  private static Tree changedBy(MethodInvocationTree call) {
    String name = Syntax.lastName(call.getMethodSelect());
    if (name.equals("fill") && !call.getArguments().isEmpty()) return call.getArguments().get(0);
    boolean changes = VERBS_THAT_CHANGE.stream().anyMatch(name::startsWith);
    return changes ? Syntax.qualifier(call.getMethodSelect()) : null;
  }

  private void addVariable(Tree tree, Set<String> names) {
    if (tree instanceof ArrayAccessTree) {
      addVariable(((ArrayAccessTree) tree).getExpression(), names);
      return;
    }
    String name = Syntax.lastName(tree);
    boolean isLocal = tree instanceof IdentifierTree && locals.contains(name);
    if (!name.isEmpty() && !name.equals("this") && !isLocal) names.add(name);
  }
}
