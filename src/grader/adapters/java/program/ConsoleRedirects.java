package gridrules;

import com.sun.source.tree.*;
import java.util.*;
import java.util.regex.Pattern;

/** Rewrites code that needs a real terminal: java.io.Console, and commands to clear the screen. */
final class ConsoleRedirects {
  private static final Pattern CLEARS_SCREEN = Pattern.compile("[\" ](cls|clear)\"");

  private ConsoleRedirects() {}

  static void add(Edits edits, Set<String> ownClasses) {
    for (ClassTree type : edits.source.topLevelClasses()) {
      for (ExpressionTree tree : Syntax.all(type, ExpressionTree.class)) {
        if (Syntax.isJdkClass(tree, "Console", ownClasses)) {
          edits.replace(tree, Console.class.getName());
        }
        List<? extends Tree> command = commandIn(tree, ownClasses);
        if (CLEARS_SCREEN.matcher(command.toString()).find()) {
          int end = edits.endOf(command.get(command.size() - 1));
          edits.replace(edits.startOf(command.get(0)), end, "gridrules.ProgramHooks.noCommand()");
        }
      }
    }
  }

  /** The arguments of `new ProcessBuilder(...)` or of `Runtime.getRuntime().exec(...)`. */
  private static List<? extends Tree> commandIn(Tree tree, Set<String> ownClasses) {
    if (tree instanceof NewClassTree) {
      NewClassTree creation = (NewClassTree) tree;
      if (Syntax.isJdkClass(creation.getIdentifier(), "ProcessBuilder", ownClasses)) {
        return creation.getArguments();
      }
    } else if (tree instanceof MethodInvocationTree) {
      MethodInvocationTree call = (MethodInvocationTree) tree;
      if (call.getMethodSelect().toString().endsWith("getRuntime().exec")) {
        return call.getArguments();
      }
    }
    return List.of();
  }
}
