package gridrules;

import java.lang.reflect.*;
import java.util.*;

/** Finds what a callable may refer to among the compiled classes. */
final class Lookup {
  private final List<Class<?>> classes;

  Lookup(List<Class<?>> classes) {
    this.classes = classes;
  }

  /** The likeliest come first. Some may take the wrong number of arguments. */
  List<Overload> overloadsOf(Callable callable) {
    List<Overload> overloads = new ArrayList<>();
    for (Class<?> owner : ownersOf(callable)) {
      for (Member member : membersOf(owner, callable)) {
        Overload overload = new Overload(owner, member);
        boolean lacksObject = overload.needsObject() && isAbstract(owner) && !owner.isInterface();
        if (!lacksObject) overloads.add(overload);
      }
    }
    overloads.sort(
        Comparator.comparing((Overload each) -> Submission.roleOf(each.owner.getName()))
            .thenComparing(each -> !each.member.getName().equals(callable.name)));
    // A class that implements an interface is a better host than the interface alone.
    overloads.sort(Comparator.comparing(each -> each.needsObject() && each.owner.isInterface()));
    return overloads;
  }

  private List<Class<?>> ownersOf(Callable callable) {
    if (callable.isFunction()) return classes;
    Class<?> named = classNamed(callable.className);
    for (Class<?> type : classes) {
      boolean implementsIt = named != null && named.isAssignableFrom(type) && !isAbstract(type);
      if (implementsIt && (type == named || isAbstract(named))) return List.of(type);
    }
    return List.of();
  }

  private Class<?> classNamed(String name) {
    return classes.stream()
        .filter(type -> Callable.isSameName(type.getSimpleName(), name))
        .min(
            Comparator.comparing((Class<?> type) -> Submission.roleOf(type.getName()))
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
    if (type == null || !Submission.owns(type)) return lineage;
    lineage.add(type);
    lineage.addAll(lineageOf(type.getSuperclass()));
    for (Class<?> each : type.getInterfaces()) lineage.addAll(lineageOf(each));
    return lineage;
  }

  private static boolean isAbstract(Class<?> type) {
    return Modifier.isAbstract(type.getModifiers()) && !type.isEnum();
  }
}
