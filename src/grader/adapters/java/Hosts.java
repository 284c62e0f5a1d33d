package gridrules;

import java.lang.invoke.MethodHandles;
import java.lang.reflect.*;
import java.util.*;

/** Makes a host: an object on which to call a function that the student did not make static. */
final class Hosts {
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
