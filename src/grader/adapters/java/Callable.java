package gridrules;

import com.sun.source.tree.*;
import java.util.*;

/** Something that the student's code must define. See `Callable` in src/grader/requests.ts. */
final class Callable {
  final String kind;
  final String name;

  /** The class of a constructor or a method. For a function it is null. */
  final String className;

  final List<String> parameters = new ArrayList<>();
  final boolean inspects;

  private Callable(Map<String, Object> data) {
    kind = Json.get(data, "kind");
    name = Json.get(data, "name");
    className = isConstructor() ? name : Json.get(data, "className");
    inspects = Boolean.TRUE.equals(data.get("inspect"));
    List<Map<String, Object>> given = Json.get(data, "parameters");
    for (Map<String, Object> parameter : given) parameters.add(Json.get(parameter, "name"));
  }

  static List<Callable> listFrom(List<Map<String, Object>> data) {
    List<Callable> callables = new ArrayList<>();
    for (Map<String, Object> each : data) callables.add(new Callable(each));
    return callables;
  }

  /** check_winner and checkWinner are one name. */
  static boolean isSameName(CharSequence one, String other) {
    return one.toString().replace("_", "").equalsIgnoreCase(other.replace("_", ""));
  }

  /** Whether a member of a class is a method of this name. A bare declaration does not count. */
  boolean isDefinedBy(Tree member) {
    if (!(member instanceof MethodTree)) return false;
    MethodTree method = (MethodTree) member;
    return method.getBody() != null && isSameName(method.getName(), name);
  }

  boolean isFunction() {
    return kind.equals("function");
  }

  boolean isConstructor() {
    return kind.equals("constructor");
  }

  /** Such as "method addMove(col, player) in a class Board". */
  String describe() {
    if (isConstructor()) return "class " + name;
    String method = "method " + name + "(" + String.join(", ", parameters) + ")";
    return isFunction() ? method : method + " in a class " + className;
  }
}
