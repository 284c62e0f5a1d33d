package gridrules;

import com.sun.source.tree.*;
import com.sun.source.util.*;
import gridrules.Source.Edits;
import java.util.*;
import javax.lang.model.element.Modifier;

/** Rewrites a file so that its initialisers, loops and widest catch clauses report to Guard. */
final class Guards extends TreeScanner<Void, Void> {
  private static final String GUARD = "gridrules.Guard";

  private final Edits edits;

  private Guards(Edits edits) {
    this.edits = edits;
  }

  static Source apply(Source source) {
    Edits edits = source.edit();
    new Guards(edits).scan(source.tree(), null);
    return edits.apply();
  }

  @Override
  public Void visitClass(ClassTree type, Void unused) {
    // A record's fields are final whether or not it says so, and cannot be set inside a `try`.
    boolean isRecord = type.getKind().name().equals("RECORD");
    for (Tree member : type.getMembers()) {
      if (member instanceof VariableTree) {
        guardField((VariableTree) member, type);
      } else if (member instanceof BlockTree) {
        guardStatements(((BlockTree) member).getStatements(), ((BlockTree) member).isStatic());
      } else if (member instanceof MethodTree
          && Syntax.isConstructor((MethodTree) member)
          && !isRecord) {
        guardConstructor((MethodTree) member);
      } else {
        scan(member, null);
      }
    }
    return null;
  }

  private void guardField(VariableTree field, ClassTree owner) {
    ExpressionTree value = field.getInitializer();
    if (value == null) {
      removeFinal(field.getModifiers());
      return;
    }
    boolean isStatic =
        field.getModifiers().getFlags().contains(Modifier.STATIC)
            || owner.getKind() == Tree.Kind.INTERFACE;
    boolean isEnumConstant = edits.endOf(field.getType()) < 0;
    if (isEnumConstant || !canFail(value)) {
      scan(value, null);
      return;
    }
    String args = isStatic + ", " + callsMethods(value) + ", " + zeroOf(field);
    edits.insert(
        edits.startOf(value),
        GUARD + ".value(" + args + ", () -> { " + field.getType() + " $value = ");
    scan(value, null);
    edits.insert(edits.endOf(value), "; return $value; })");
  }

  /** A final field cannot be given its value inside a `try`. */
  private void removeFinal(ModifiersTree modifiers) {
    if (!modifiers.getFlags().contains(Modifier.FINAL) || edits.endOf(modifiers) < 0) return;
    int start = edits.startOf(modifiers) + edits.textOf(modifiers).lastIndexOf("final");
    edits.replace(start, start + "final".length(), "");
  }

  private void guardConstructor(MethodTree constructor) {
    if (constructor.getBody() == null) return;
    List<? extends StatementTree> statements = constructor.getBody().getStatements();
    int first = 0;
    for (int i = 0; i < statements.size(); i++) {
      if (Syntax.callsConstructor(statements.get(i))) first = i + 1;
    }
    scan(statements.subList(0, first), null);
    guardStatements(statements.subList(first, statements.size()), false);
  }

  private void guardStatements(List<? extends StatementTree> statements, boolean isStatic) {
    for (int i = 0; i < statements.size(); i++) {
      StatementTree statement = statements.get(i);
      if (!(statement instanceof VariableTree || statement instanceof ClassTree)) {
        guardTogether(List.of(statement), isStatic);
      } else if (isSimpleDeclaration(statement)) {
        guardLocal((VariableTree) statement, isStatic);
      } else {
        // What it declares must stay in scope for the statements that follow.
        guardTogether(statements.subList(i, statements.size()), isStatic);
        return;
      }
    }
  }

  /** Whether it declares just one variable, with a type and a value. */
  private boolean isSimpleDeclaration(StatementTree statement) {
    if (!(statement instanceof VariableTree)) return false;
    VariableTree variable = (VariableTree) statement;
    return variable.getType() != null
        && variable.getInitializer() != null
        && edits.textOf(variable).endsWith(";");
  }

  private void guardTogether(List<? extends StatementTree> statements, boolean isStatic) {
    int start = edits.startOf(statements.get(0));
    edits.insert(start, opening(statements.stream().anyMatch(Guards::callsMethods)));
    scan(statements, null);
    edits.insert(edits.endOf(statements.get(statements.size() - 1)), closing(start, isStatic));
  }

  /** The value goes through a holder, so that the student's variable is assigned only once. */
  private void guardLocal(VariableTree local, boolean isStatic) {
    ExpressionTree value = local.getInitializer();
    if (!canFail(value)) return;
    int start = edits.startOf(local);
    String type = local.getType() + " ";
    String holder = "$holder" + start;
    String before = type + holder + " = " + zeroOf(local) + "; " + opening(callsMethods(value));
    edits.replace(start, edits.startOf(value), before + type + "$value" + start + " = ");
    scan(value, null);
    String keep = holder + " = $value" + start + ";";
    String declare = type + local.getName() + " = " + holder + ";";
    edits.insert(edits.endOf(local), keep + closing(start, isStatic) + declare);
  }

  private static String opening(boolean callsMethods) {
    return "try { " + GUARD + ".enter(" + callsMethods + "); ";
  }

  /** The position of the guarded code makes the variable's name unique. */
  private static String closing(int position, boolean isStatic) {
    String error = "$error" + position;
    String skip = GUARD + ".skip(" + isStatic + ", " + error + ");";
    return " } catch (Throwable " + error + ") { " + skip + " } finally { " + GUARD + ".leave(); }";
  }

  private static String zeroOf(VariableTree variable) {
    if (!(variable.getType() instanceof PrimitiveTypeTree)) return "null";
    String type = variable.getType().toString();
    return type.equals("boolean") ? "false" : "(" + type + ") 0";
  }

  /** Constants must be left as they are, since a `case` label may need them. */
  private static boolean canFail(Tree value) {
    return Syntax.all(value, ExpressionTree.class).stream()
        .anyMatch(
            part ->
                part instanceof MethodInvocationTree
                    || part instanceof NewClassTree
                    || part instanceof NewArrayTree
                    || part instanceof ArrayAccessTree);
  }

  private static boolean callsMethods(Tree tree) {
    return !Syntax.all(tree, MethodInvocationTree.class).isEmpty();
  }

  @Override
  public Void visitWhileLoop(WhileLoopTree loop, Void unused) {
    scan(loop.getCondition(), null);
    return countTurns(loop.getStatement());
  }

  @Override
  public Void visitDoWhileLoop(DoWhileLoopTree loop, Void unused) {
    countTurns(loop.getStatement());
    return scan(loop.getCondition(), null);
  }

  @Override
  public Void visitForLoop(ForLoopTree loop, Void unused) {
    boolean isCounted = loop.getCondition() != null && !loop.getUpdate().isEmpty();
    return isCounted ? super.visitForLoop(loop, unused) : countTurns(loop.getStatement());
  }

  private Void countTurns(StatementTree body) {
    edits.insert(edits.startOf(body), "{ " + GUARD + ".loop(); ");
    scan(body, null);
    edits.insert(edits.endOf(body), " }");
    return null;
  }

  @Override
  public Void visitCatch(CatchTree clause, Void unused) {
    Set<String> caught = Syntax.namesIn(clause.getParameter().getType());
    String name = clause.getParameter().getName().toString();
    if ((caught.contains("Throwable") || caught.contains("Error")) && !name.isEmpty()) {
      edits.insert(edits.startOf(clause.getBlock()) + 1, GUARD + ".letStopPass(" + name + ");");
    }
    return super.visitCatch(clause, unused);
  }
}
