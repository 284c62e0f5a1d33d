package gridrules;

import com.sun.source.tree.*;
import java.util.*;

/** Moves the glue and the student's files into one package, so that the glue can name any class. */
final class Packages {
  private Packages() {}

  static List<Source> merge(List<Source> sources) {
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
