package gridrules;

import com.sun.source.tree.*;
import gridrules.Source.Edits;
import java.util.*;

/** The fields of a submission. It goes by names alone, so two fields of one name count as one. */
final class Fields {
  private final List<Source> sources;
  private final Set<String> ofStudent = new HashSet<>();
  private final Set<String> lists = new HashSet<>();

  /** The fields that are written out in full and never assigned, such as a table of lines. */
  private final Set<String> constants = new HashSet<>();

  /** All the rest. Skipped code may have left any of these with the wrong value. */
  private final Set<String> variables = new HashSet<>();

  Fields(List<Source> sources) {
    this.sources = sources;
    Set<String> assigned = new HashSet<>();
    for (Source source : sources) {
      for (AssignmentTree each : source.all(AssignmentTree.class)) {
        assigned.addAll(Syntax.namesIn(each.getVariable()));
      }
    }
    for (Source source : sources) {
      for (ClassTree type : source.all(ClassTree.class)) {
        for (Tree member : type.getMembers()) {
          if (member instanceof VariableTree) add((VariableTree) member, source, assigned);
        }
      }
    }
  }

  private void add(VariableTree field, Source source, Set<String> assigned) {
    String name = field.getName().toString();
    boolean isConstant = !assigned.contains(name) && isWrittenOut(field.getInitializer());
    (isConstant ? constants : variables).add(name);
    if (source.role.isStudents()) ofStudent.add(name);
    Tree type = field.getType();
    if (type instanceof ArrayTypeTree || Syntax.lastName(type).endsWith("List")) lists.add(name);
  }

  private boolean isWrittenOut(Tree value) {
    return value != null
        && constants.containsAll(Syntax.namesIn(value))
        && Syntax.all(value, NewArrayTree.class).stream()
            .allMatch(array -> array.getDimensions().isEmpty());
  }

  /** Makes each method report, as it starts, if it uses a variable or reaches a student's code. */
  void addReports(Edits edits) {
    Source source = edits.source;
    for (MethodTree method : source.all(MethodTree.class)) {
      if (method.getBody() == null || Syntax.isConstructor(method)) continue;
      Set<String> names = outerNamesIn(method);
      int start = edits.startOf(method.getBody()) + 1;
      if (!Collections.disjoint(names, variables)) {
        edits.insert(start, "gridrules.StandIn.hasUsedFields = true;");
      }
      if (source.role.isStudents() || !Collections.disjoint(names, ofStudent)) {
        edits.insert(start, "gridrules.Guard.hasReachedStudent = true;");
      }
    }
  }

  /** If a function never mentions its first parameter, the array or list that it reads instead. */
  String listReadInsteadOfArgument(Callable callable) {
    if (!callable.isFunction() || callable.parameters.isEmpty()) return null;
    for (Source source : sources) {
      for (MethodTree method : source.all(MethodTree.class)) {
        boolean takesArguments = method.getParameters().size() == callable.parameters.size();
        if (!takesArguments || !callable.isDefinedBy(method)) continue;
        String first = method.getParameters().get(0).getName().toString();
        if (Syntax.namesIn(method.getBody()).contains(first)) return null;
        return outerNamesIn(method).stream().filter(lists::contains).findFirst().orElse(null);
      }
    }
    return null;
  }

  /** The names in a method, apart from those of its parameters and local variables. */
  private static Set<String> outerNamesIn(MethodTree method) {
    Set<String> names = Syntax.namesIn(method.getBody());
    for (VariableTree local : Syntax.all(method, VariableTree.class)) {
      names.remove(local.getName().toString());
    }
    for (MemberSelectTree member : Syntax.all(method, MemberSelectTree.class)) {
      names.add(Syntax.lastName(member));
    }
    return names;
  }
}
