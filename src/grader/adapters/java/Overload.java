package gridrules;

import java.lang.reflect.*;
import java.util.*;

/** One method, constructor or field that has a callable's name. */
final class Overload {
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
