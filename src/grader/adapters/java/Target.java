package gridrules;

import gridrules.Failures.Stop;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.*;
import java.util.*;
import java.util.stream.Collectors;

/** A callable, with the code that was found for it. */
final class Target {
  final Callable callable;
  private final List<Overload> overloads;

  /** The field that it reads in place of its first argument, or null. */
  private final String global;

  /** An overload, and arguments that it can take. */
  static final class Call {
    final Overload overload;
    final Arguments arguments;

    Call(Overload overload, Arguments arguments) {
      this.overload = overload;
      this.arguments = arguments;
    }
  }

  Target(Callable callable, List<Overload> overloads, String global) {
    this.callable = callable;
    this.overloads = overloads;
    this.global = global;
  }

  boolean isMissing() {
    return overloads.isEmpty();
  }

  /** Makes the likeliest host in advance, so that its constructor counts as part of loading. */
  void makeHost() throws ReflectiveOperationException {
    Overload likeliest = likeliest();
    if (callable.isFunction() && likeliest != null && likeliest.needsObject()) {
      Hosts.of(likeliest.owner);
    }
  }

  private Overload likeliest() {
    return overloads.stream().filter(this::hasRightCount).findFirst().orElse(null);
  }

  private boolean hasRightCount(Overload overload) {
    return overload.parameterTypes.length == callable.parameters.size();
  }

  /** The first overload that fits, unless another of the same class and name fits better. */
  Call choose(List<?> data) throws ReflectiveOperationException {
    if (isMissing()) throw new Stop("missing", "failed, as there is no " + callable.describe());
    Call best = null;
    for (Overload overload : overloads) {
      if (best != null && !areSiblings(best.overload, overload)) continue;
      Arguments arguments = Arguments.convert(data, overload.parameterTypes);
      if (arguments != null && (best == null || arguments.cost < best.arguments.cost)) {
        best = new Call(overload, arguments);
      }
    }
    if (best == null) throw mismatch();
    return best;
  }

  private static boolean areSiblings(Overload one, Overload other) {
    return one.owner == other.owner && one.member.getName().equals(other.member.getName());
  }

  private Stop mismatch() {
    String declared =
        overloads.stream().map(Overload::toString).distinct().collect(Collectors.joining(" and "));
    String given = "(" + String.join(", ", callable.parameters) + ")";
    boolean isAboutTypes = overloads.stream().anyMatch(this::hasRightCount);
    String problem = isAboutTypes ? "cannot hold the values of " : "cannot be called with ";
    return new Stop(
        "signature", "failed, as your code has " + declared + ", which " + problem + given);
  }

  /** See `CallableFacts` in src/grader/requests.ts. */
  Map<String, Object> facts() {
    Map<String, Object> facts = new LinkedHashMap<>();
    Overload likeliest = likeliest();
    if (likeliest == null) return facts;
    facts.put("spelling", spellingOf(likeliest));
    facts.put("parameterTypes", likeliest.parameterTypeNames());
    facts.put("returnType", likeliest.returnTypeName());
    if (global != null) facts.put("readsGlobal", global);
    return facts;
  }

  private String spellingOf(Overload overload) {
    if (!callable.isFunction()) return overload.name();
    String owner = Overload.nameOf(overload.owner);
    return (overload.needsObject() ? "new " + owner + "()" : owner) + "." + overload.name();
  }

  /** One method, constructor or field that has a callable's name. */
  static final class Overload {
    /** The class in which it was found, which may have inherited it. */
    final Class<?> owner;

    final Member member;
    final Type[] parameterTypes;

    Overload(Class<?> owner, Member member) {
      this.owner = owner;
      this.member = member;
      this.parameterTypes = parameterTypesOf(member);
      ((AccessibleObject) member).trySetAccessible();
    }

    private static Type[] parameterTypesOf(Member member) {
      if (member instanceof Field) return new Type[0];
      Executable executable = (Executable) member;
      Type[] types = executable.getGenericParameterTypes();
      // An inner class's constructor also takes the outer object, which may or may not be listed.
      boolean listsOuter =
          member instanceof Constructor
              && Hosts.isInner(member.getDeclaringClass())
              && types.length == executable.getParameterCount();
      return listsOuter ? Arrays.copyOfRange(types, 1, types.length) : types;
    }

    boolean needsObject() {
      return !(member instanceof Constructor) && !Modifier.isStatic(member.getModifiers());
    }

    Object invoke(Object object, Object[] args) throws ReflectiveOperationException {
      if (member instanceof Method) return ((Method) member).invoke(object, args);
      if (member instanceof Field) return ((Field) member).get(object);
      List<Object> all = new ArrayList<>(Arrays.asList(args));
      if (Hosts.isInner(owner)) all.add(0, Hosts.of(owner.getEnclosingClass()));
      return ((Constructor<?>) member).newInstance(all.toArray());
    }

    String name() {
      return member instanceof Constructor ? nameOf(owner) : member.getName();
    }

    List<String> parameterTypeNames() {
      List<String> names = new ArrayList<>();
      for (Type type : parameterTypes) names.add(nameOf(type));
      return names;
    }

    String returnTypeName() {
      if (member instanceof Method) return nameOf(((Method) member).getGenericReturnType());
      return nameOf(member instanceof Field ? ((Field) member).getGenericType() : owner);
    }

    /** A type as a student would write it, without packages: `List<Game.Move>`. */
    static String nameOf(Type type) {
      return type.getTypeName().replaceAll("[\\p{L}\\d_]+\\.", "").replace('$', '.');
    }

    /** Such as `checkWinner(char[][], int)`. */
    @Override
    public String toString() {
      return name() + "(" + String.join(", ", parameterTypeNames()) + ")";
    }
  }

  /** Makes a host: an object on which to call a function that the student did not make static. */
  static final class Hosts {
    /** The classes whose constructors failed, so that not even their constants were set. */
    private static final Set<Class<?>> UNCONSTRUCTED = new HashSet<>();

    private static final Map<Class<?>, Object> HOSTS = new HashMap<>();

    private Hosts() {}

    static Object of(Class<?> type) throws ReflectiveOperationException {
      if (!HOSTS.containsKey(type)) HOSTS.put(type, make(type));
      if (UNCONSTRUCTED.contains(type)) StandIn.touch(nameOfReal(type));
      return HOSTS.get(type);
    }

    private static String nameOfReal(Class<?> type) {
      return "a real " + Overload.nameOf(type) + " object";
    }

    static boolean isInner(Class<?> type) {
      return type.isMemberClass() && !Modifier.isStatic(type.getModifiers());
    }

    private static Object make(Class<?> type) throws ReflectiveOperationException {
      if (type.isEnum()) return type.getEnumConstants()[0];
      if (type.isInterface()) {
        return Proxy.newProxyInstance(
            type.getClassLoader(), new Class<?>[] {type}, Hosts::callDefault);
      }
      Constructor<?> simplest =
          Collections.min(
              Arrays.asList(type.getDeclaredConstructors()),
              Comparator.<Constructor<?>>comparingInt(Constructor::getParameterCount)
                  .thenComparing(Constructor::toString));
      // Even with useless arguments, a constructor runs the initialisers of the fields.
      Object[] args = Arrays.stream(simplest.getParameterTypes()).map(Hosts::zeroOf).toArray();
      int outerCount = isInner(type) ? 1 : 0;
      if (isInner(type)) args[0] = of(type.getEnclosingClass());
      if (args.length > outerCount) StandIn.markFields(nameOfReal(type));
      try {
        simplest.setAccessible(true);
        return simplest.newInstance(args);
      } catch (InvocationTargetException failed) {
        UNCONSTRUCTED.add(type);
        return allocate(type);
      }
    }

    private static Object zeroOf(Class<?> type) {
      return Array.get(Array.newInstance(type, 1), 0);
    }

    private static Object callDefault(Object proxy, Method method, Object[] args) throws Throwable {
      if (!method.isDefault()) {
        throw new Stop("missing", "needs " + method.getName() + ", which no class implements");
      }
      Class<?> owner = method.getDeclaringClass();
      return MethodHandles.privateLookupIn(owner, MethodHandles.lookup())
          .unreflectSpecial(method, owner)
          .bindTo(proxy)
          .invokeWithArguments(args);
    }

    /** Makes an object without running any constructor. */
    static Object allocate(Class<?> type) throws ReflectiveOperationException {
      Class<?> unsafe = Class.forName("sun.misc.Unsafe");
      Field instance = unsafe.getDeclaredField("theUnsafe");
      instance.setAccessible(true);
      return unsafe.getMethod("allocateInstance", Class.class).invoke(instance.get(null), type);
    }
  }
}
