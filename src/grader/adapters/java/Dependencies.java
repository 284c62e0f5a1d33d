package gridrules;

import com.sun.source.tree.*;
import java.util.*;

/**
 * Works out which initialisers each callable's result may depend on. If one of those is skipped, a
 * wrong answer need not be the student's fault. It goes by names alone, so it may find too many.
 */
final class Dependencies {
  private final List<Source> sources;
  private final Map<String, List<Usage>> methods = new HashMap<>();

  /** The fields that hold an array or a list. */
  private final Set<String> listFields = new HashSet<>();

  private final List<Usage> initialisers = new ArrayList<>();
  private final Set<String> setForEachObject = new HashSet<>();
  private final Set<String> constructorParameters = new HashSet<>();

  Dependencies(List<Source> sources) {
    this.sources = sources;
    for (Source source : sources) {
      for (ClassTree type : source.all(ClassTree.class)) type.getMembers().forEach(this::addMember);
    }
  }

  private void addMember(Tree member) {
    if (member instanceof MethodTree) {
      String name = Usage.ofMethod(((MethodTree) member).getName());
      methods.computeIfAbsent(name, unused -> new ArrayList<>()).add(new Usage(List.of(member)));
    } else if (member instanceof VariableTree) {
      VariableTree field = (VariableTree) member;
      Tree type = field.getType();
      boolean isList = type instanceof ArrayTypeTree || Syntax.lastName(type).endsWith("List");
      if (isList) listFields.add(field.getName().toString());
    }
  }

  /** Gives the initialiser's number. */
  int addInitialiser(List<? extends Tree> pieces, boolean isStatic) {
    Usage usage = new Usage(pieces);
    usage.uses.addAll(throughCalls(usage.uses));
    for (String name : usage.uses) {
      for (Usage method : methods.getOrDefault(name, List.of())) usage.sets.addAll(method.sets);
    }
    if (!isStatic) setForEachObject.addAll(usage.sets);
    initialisers.add(usage);
    return initialisers.size() - 1;
  }

  void addConstructorParameters(MethodTree constructor) {
    for (VariableTree parameter : constructor.getParameters()) {
      constructorParameters.add(parameter.getName().toString());
    }
  }

  /** These names, and all that are used by the methods among them, directly or not. */
  private Set<String> throughCalls(Set<String> start) {
    Set<String> reached = new LinkedHashSet<>();
    Deque<String> waiting = new ArrayDeque<>(start);
    while (!waiting.isEmpty()) {
      String name = waiting.remove();
      if (!reached.add(name)) continue;
      for (Usage method : methods.getOrDefault(name, List.of())) waiting.addAll(method.uses);
    }
    return reached;
  }

  /** What Target needs to know about a callable. */
  Map<String, Object> report(Callable callable) {
    List<MethodTree> definitions = definitionsOf(callable);
    Set<String> needed = throughCalls(new Usage(definitions).uses);
    if (definitions.isEmpty()) needed.addAll(fieldsNamed(callable.name));
    Map<String, Object> report = new LinkedHashMap<>();
    if (callable.isFunction() && !definitions.isEmpty()) {
      report.put("readsGlobal", listReadInsteadOfArgument(definitions.get(0)));
    }
    report.put("initialisers", addInitialisersOf(needed));
    report.put("usesObject", !Collections.disjoint(needed, setForEachObject));
    report.put("usesConstructorArguments", !Collections.disjoint(needed, constructorParameters));
    return report;
  }

  private List<MethodTree> definitionsOf(Callable callable) {
    List<MethodTree> definitions = new ArrayList<>();
    for (Source source : sources) {
      for (MethodTree method : source.all(MethodTree.class)) {
        boolean fits = method.getParameters().size() == callable.parameters.size();
        if (fits
            && method.getBody() != null
            && Callable.isSameName(method.getName(), callable.name)) {
          definitions.add(method);
        }
      }
    }
    return definitions;
  }

  private Set<String> fieldsNamed(String name) {
    Set<String> fields = new HashSet<>(setForEachObject);
    fields.removeIf(field -> !Callable.isSameName(field, name));
    return fields;
  }

  /** Finds the initialisers that set any needed name. What they use is then needed too. */
  private Set<Integer> addInitialisersOf(Set<String> needed) {
    Set<Integer> numbers = new TreeSet<>();
    int countBefore;
    do {
      countBefore = numbers.size();
      for (int i = 0; i < initialisers.size(); i++) {
        if (Collections.disjoint(initialisers.get(i).sets, needed)) continue;
        numbers.add(i);
        needed.addAll(initialisers.get(i).uses);
      }
    } while (numbers.size() > countBefore);
    return numbers;
  }

  /** If a method never mentions its first parameter, the array or list that it reads instead. */
  private String listReadInsteadOfArgument(MethodTree method) {
    if (method.getParameters().isEmpty()) return null;
    CharSequence first = method.getParameters().get(0).getName();
    for (IdentifierTree name : Syntax.all(method.getBody(), IdentifierTree.class)) {
      if (name.getName().contentEquals(first)) return null;
    }
    Set<String> used = throughCalls(new Usage(List.of(method)).uses);
    return used.stream().filter(listFields::contains).findFirst().orElse(null);
  }
}
