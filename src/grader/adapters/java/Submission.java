package gridrules;

import gridrules.Source.Role;
import gridrules.Target.Overload;
import java.lang.reflect.*;
import java.net.*;
import java.util.*;

/** Loads the classes that were compiled, with their resources, and finds callables among them. */
final class Submission extends URLClassLoader {
  private static final String LOADER_NAME = "submission";

  /** For each class's name, its `bytes` in Base64 and its `role`. The likeliest come first. */
  private static Map<String, Map<String, Object>> compiled;

  /** A process loads one program, on the thread that will run it. */
  Submission(Map<String, Object> program) throws MalformedURLException {
    super(LOADER_NAME, new URL[0], Submission.class.getClassLoader());
    compiled = Json.get(program, "classes");
    List<String> folders = Json.get(program, "folders");
    for (String folder : folders) addURL(URI.create(folder).toURL());
    Thread.currentThread().setContextClassLoader(this);
  }

  @Override
  protected Class<?> findClass(String name) throws ClassNotFoundException {
    if (!compiled.containsKey(name)) throw new ClassNotFoundException(name);
    byte[] bytes = Base64.getDecoder().decode((String) compiled.get(name).get("bytes"));
    return defineClass(name, bytes, 0, bytes.length);
  }

  /** The glue's and the student's classes that have names, without running their initialisers. */
  List<Class<?>> classes() throws ClassNotFoundException {
    List<Class<?>> classes = new ArrayList<>();
    for (String name : compiled.keySet()) {
      Class<?> type = loadClass(name);
      boolean hasName = type.getCanonicalName() != null && !type.isSynthetic();
      if (hasName && roleOf(name) != Role.STAND_IN) classes.add(type);
    }
    return classes;
  }

  /** Null for a class that is not part of the submission. */
  static Role roleOf(String className) {
    Map<String, Object> entry = compiled.get(className);
    return entry == null ? null : Role.valueOf(Json.get(entry, "role"));
  }

  static boolean owns(Class<?> type) {
    return type.getClassLoader() instanceof Submission;
  }

  /** What a callable may refer to, the likeliest first. Some may take other arguments. */
  List<Overload> overloadsOf(Callable callable) throws ClassNotFoundException {
    List<Overload> overloads = new ArrayList<>();
    for (Class<?> owner : ownersOf(callable, classes())) {
      for (Member member : membersOf(owner, callable)) {
        Overload overload = new Overload(owner, member);
        boolean lacksObject = overload.needsObject() && isAbstract(owner) && !owner.isInterface();
        if (!lacksObject) overloads.add(overload);
      }
    }
    overloads.sort(
        Comparator.comparing((Overload each) -> roleOf(each.owner.getName()))
            .thenComparing(each -> !each.member.getName().equals(callable.name)));
    // A class that implements an interface is a better host than the interface alone.
    overloads.sort(Comparator.comparing(each -> each.needsObject() && each.owner.isInterface()));
    return overloads;
  }

  private static List<Class<?>> ownersOf(Callable callable, List<Class<?>> classes) {
    if (callable.isFunction()) return classes;
    Class<?> named = classNamed(callable.className, classes);
    for (Class<?> type : classes) {
      boolean implementsIt = named != null && named.isAssignableFrom(type) && !isAbstract(type);
      if (implementsIt && (type == named || isAbstract(named))) return List.of(type);
    }
    return List.of();
  }

  private static Class<?> classNamed(String name, List<Class<?>> classes) {
    return classes.stream()
        .filter(type -> Callable.isSameName(type.getSimpleName(), name))
        .min(
            Comparator.comparing((Class<?> type) -> roleOf(type.getName()))
                .thenComparing(type -> !type.getSimpleName().equals(name)))
        .orElse(null);
  }

  private static List<Member> membersOf(Class<?> owner, Callable callable) {
    if (callable.isConstructor()) return inFixedOrder(owner.getDeclaredConstructors());
    List<Member> members = new ArrayList<>();
    for (Class<?> type : lineageOf(owner)) members.addAll(inFixedOrder(type.getDeclaredMethods()));
    if (!callable.isFunction() && callable.parameters.isEmpty()) {
      for (Class<?> type : lineageOf(owner)) members.addAll(inFixedOrder(type.getDeclaredFields()));
    }
    members.removeIf(member -> Modifier.isAbstract(member.getModifiers()));
    members.removeIf(member -> !Callable.isSameName(member.getName(), callable.name));
    return members;
  }

  /** Reflection lists members in no fixed order. Here public ones come before private helpers. */
  private static List<Member> inFixedOrder(Member[] declared) {
    List<Member> members = new ArrayList<>(Arrays.asList(declared));
    members.removeIf(Member::isSynthetic);
    members.sort(
        Comparator.comparing((Member member) -> !Modifier.isPublic(member.getModifiers()))
            .thenComparing(Member::toString));
    return members;
  }

  /** A class, and those of its superclasses and interfaces that are part of the submission. */
  private static Set<Class<?>> lineageOf(Class<?> type) {
    Set<Class<?>> lineage = new LinkedHashSet<>();
    if (type == null || !owns(type)) return lineage;
    lineage.add(type);
    lineage.addAll(lineageOf(type.getSuperclass()));
    for (Class<?> each : type.getInterfaces()) lineage.addAll(lineageOf(each));
    return lineage;
  }

  private static boolean isAbstract(Class<?> type) {
    return Modifier.isAbstract(type.getModifiers()) && !type.isEnum();
  }
}
