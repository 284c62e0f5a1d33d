package gridrules;

import com.sun.source.tree.*;
import com.sun.source.util.*;
import gridrules.Source.Edits;
import java.util.*;

/** Rewrites calls that exit, sleep or use chance, so that they go to hooks and SeededRandom. */
final class Redirects extends TreeScanner<Void, Void> {
  /** The class of each static method that is replaced by one of the same name. */
  private static final Map<String, String> OWNERS =
      Map.of(
          "exit", "System",
          "console", "System",
          "sleep", "Thread",
          "random", "Math",
          "shuffle", "Collections");

  private static final Set<String> USE_CHANCE = Set.of("random", "shuffle");
  private static final String RANDOM = "gridrules.SeededRandom";

  private final Edits edits;

  /** The classes that the student wrote, which hide any of the JDK's with the same names. */
  private final Set<String> ownClasses;

  private final Class<?> hooks;

  private Redirects(Edits edits, Set<String> ownClasses, Class<?> hooks) {
    this.edits = edits;
    this.ownClasses = ownClasses;
    this.hooks = hooks;
  }

  /** `hooks` has the static methods `exit`, `console` and `sleep`. */
  static void add(Edits edits, Set<String> ownClasses, Class<?> hooks) {
    new Redirects(edits, ownClasses, hooks).scan(edits.tree.getTypeDecls(), null);
  }

  @Override
  public Void scan(Tree tree, Void unused) {
    if (tree instanceof ExpressionTree && isJdkClass(tree, "ThreadLocalRandom")) {
      edits.replace(tree, RANDOM);
    }
    return super.scan(tree, unused);
  }

  @Override
  public Void visitMethodInvocation(MethodInvocationTree call, Void unused) {
    Tree method = call.getMethodSelect();
    String hook = hookFor(method);
    if (hook != null) edits.replace(method, classWith(hook) + "." + hook);
    return super.visitMethodInvocation(call, unused);
  }

  @Override
  public Void visitMemberReference(MemberReferenceTree reference, Void unused) {
    String hook = hookFor(reference);
    if (hook != null) edits.replace(reference, classWith(hook) + "::" + hook);
    return super.visitMemberReference(reference, unused);
  }

  @Override
  public Void visitNewClass(NewClassTree creation, Void unused) {
    Tree type = creation.getIdentifier();
    if (creation.getClassBody() == null && isJdkClass(type, "Random")) {
      edits.replace(edits.startOf(creation), edits.endOf(type), RANDOM + ".create");
    } else if (creation.getClassBody() == null && isJdkClass(type, "SecureRandom")) {
      edits.replace(creation, "gridrules.SeededRandom.createSecure()");
    }
    return super.visitNewClass(creation, unused);
  }

  private String classWith(String hook) {
    return USE_CHANCE.contains(hook) ? RANDOM : hooks.getCanonicalName();
  }

  /** The name of the method that replaces this one, or null. */
  private String hookFor(Tree method) {
    String name = Syntax.lastName(method);
    Tree receiver = Syntax.qualifier(method);
    if (receiver == null) return isImportedStatically(name) ? name : null;
    if (OWNERS.containsKey(name) && isJdkClass(receiver, OWNERS.get(name))) return name;
    if (name.equals("sleep") && isTimeUnitOrThread(receiver)) return name;
    boolean endsProgram = name.equals("exit") || name.equals("halt");
    return endsProgram && isResultOf(receiver, "Runtime") ? "exit" : null;
  }

  private boolean isTimeUnitOrThread(Tree receiver) {
    return isJdkClass(Syntax.qualifier(receiver), "TimeUnit") || isResultOf(receiver, "Thread");
  }

  /** Whether this is a call such as `Runtime.getRuntime()`. */
  private boolean isResultOf(Tree tree, String className) {
    if (!(tree instanceof MethodInvocationTree)) return false;
    return isJdkClass(Syntax.qualifier(((MethodInvocationTree) tree).getMethodSelect()), className);
  }

  private boolean isImportedStatically(String method) {
    if (!OWNERS.containsKey(method)) return false;
    for (MethodTree own : edits.source.all(MethodTree.class)) {
      if (own.getName().contentEquals(method)) return false;
    }
    for (ImportTree each : edits.tree.getImports()) {
      Tree imported = each.getQualifiedIdentifier();
      boolean coversIt = Set.of(method, "*").contains(Syntax.lastName(imported));
      if (coversIt && isJdkClass(Syntax.qualifier(imported), OWNERS.get(method))) return true;
    }
    return false;
  }

  private boolean isJdkClass(Tree tree, String name) {
    return Syntax.isJdkClass(tree, name, ownClasses);
  }
}
