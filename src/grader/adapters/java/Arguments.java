package gridrules;

import gridrules.Target.Hosts;
import java.lang.reflect.*;
import java.util.*;

/** Converts the arguments of one call to the types that the student declared. */
final class Arguments {
  /** The data from which an enum constant or the character 0 was made, so that it can go back. */
  static final Map<Object, Object> ORIGINALS = new HashMap<>();

  private static final Set<String> NAMES_FOR_NOTHING =
      Set.of("EMPTY", "NONE", "BLANK", "FREE", "OPEN", "NOBODY", "E");
  private static final Object NO_FIT = new Object();

  final Object[] values;

  /** How many values took a type that is not their most natural one. It ranks overloads. */
  int cost;

  private Arguments(int count) {
    values = new Object[count];
  }

  /** Null if the types cannot hold the data. */
  static Arguments convert(List<?> data, Type[] types) throws ReflectiveOperationException {
    if (data.size() != types.length) return null;
    Arguments arguments = new Arguments(types.length);
    for (int i = 0; i < types.length; i++) {
      arguments.values[i] = arguments.convert(data.get(i), types[i]);
      if (arguments.values[i] == NO_FIT) return null;
    }
    return arguments;
  }

  private Object convert(Object data, Type type) throws ReflectiveOperationException {
    Class<?> raw = rawClassOf(type);
    if (raw == Object.class) cost++;
    if (data instanceof List) return fromList((List<?>) data, type, raw);
    if (raw.isEnum()) return toConstant(data, raw);
    if (data instanceof Double) return fromNumber((Double) data, raw);
    if (data instanceof String) return fromString((String) data, raw);
    if (data == null && raw == char.class) return remember('\0', null);
    if (data == null) return raw.isPrimitive() ? NO_FIT : null;
    return raw == boolean.class || raw.isInstance(data) ? data : NO_FIT;
  }

  private Object fromNumber(Double number, Class<?> type) {
    boolean isWhole = number == number.intValue();
    if (isWhole && (type == int.class || type.isAssignableFrom(Integer.class))) {
      return number.intValue();
    }
    cost++;
    if (type == double.class || type.isAssignableFrom(Double.class)) return number;
    if (type == float.class || type == Float.class) return number.floatValue();
    if (!isWhole) return NO_FIT;
    if (type == long.class || type == Long.class) return number.longValue();
    if (type == short.class || type == Short.class) return number.shortValue();
    if (type == byte.class || type == Byte.class) return number.byteValue();
    cost++;
    boolean isBit = number == 0 || number == 1;
    return isBit && (type == boolean.class || type == Boolean.class) ? number == 1 : NO_FIT;
  }

  private Object fromString(String text, Class<?> type) {
    // Interned, so that == works on it as it does on the student's own literals.
    if (type.isAssignableFrom(String.class)) return text.intern();
    if (type != char.class && type != Character.class) return NO_FIT;
    cost++;
    return text.isEmpty() ? remember('\0', text) : text.charAt(0);
  }

  private Object toConstant(Object data, Class<?> type) {
    cost++;
    if (data != null && !(data instanceof String)) return NO_FIT;
    String text = data == null ? "" : (String) data;
    for (Object constant : type.getEnumConstants()) {
      boolean isNamed = text.equalsIgnoreCase(((Enum<?>) constant).name());
      if (isNamed || text.equalsIgnoreCase(constant.toString())) return remember(constant, data);
    }
    // A mark such as " " or "-" cannot be the name of a constant.
    if (text.chars().anyMatch(Character::isLetterOrDigit)) return NO_FIT;
    for (Object constant : type.getEnumConstants()) {
      String name = ((Enum<?>) constant).name().toUpperCase(Locale.ROOT);
      if (NAMES_FOR_NOTHING.contains(name)) return remember(constant, data);
    }
    return remember(null, data);
  }

  private static Object remember(Object converted, Object data) {
    ORIGINALS.put(converted, data);
    return converted;
  }

  private Object fromList(List<?> items, Type type, Class<?> raw)
      throws ReflectiveOperationException {
    if (raw.isArray()) return toArray(items, type, raw);
    cost++;
    Collection<Object> collection = emptyCollection(raw);
    if (collection == null) return toRecord(items, raw);
    boolean isGeneric = type instanceof ParameterizedType;
    Type itemType =
        isGeneric ? ((ParameterizedType) type).getActualTypeArguments()[0] : Object.class;
    for (Object item : items) {
      Object converted = convert(item, itemType);
      if (converted == NO_FIT) return NO_FIT;
      collection.add(converted);
    }
    return collection;
  }

  private Object toArray(List<?> items, Type type, Class<?> raw)
      throws ReflectiveOperationException {
    Type itemType = raw.getComponentType();
    if (type instanceof GenericArrayType) {
      itemType = ((GenericArrayType) type).getGenericComponentType();
    }
    Object array = Array.newInstance(raw.getComponentType(), items.size());
    for (int i = 0; i < items.size(); i++) {
      Object converted = convert(items.get(i), itemType);
      if (converted == NO_FIT) return NO_FIT;
      Array.set(array, i, converted);
    }
    return array;
  }

  private static Collection<Object> emptyCollection(Class<?> type) {
    if (type.isAssignableFrom(ArrayList.class)) return new ArrayList<>();
    if (type.isAssignableFrom(LinkedList.class)) return new LinkedList<>();
    if (type.isAssignableFrom(Stack.class)) return new Stack<>();
    return null;
  }

  /** Makes an object with one field for each item, such as a Move from [row, col]. */
  private Object toRecord(List<?> items, Class<?> type) throws ReflectiveOperationException {
    cost++;
    List<Field> fields = Results.recordFields(type);
    if (fields.isEmpty() || Modifier.isAbstract(type.getModifiers())) return NO_FIT;
    if (fields.size() != items.size()) return construct(items, type);
    // A pair is given row first, whichever order the class declares them in.
    fields.sort(Comparator.comparing(field -> !Callable.isSameName(field.getName(), "row")));
    Type[] types = fields.stream().map(Field::getGenericType).toArray(Type[]::new);
    Arguments parts = convert(items, types);
    if (parts == null) return NO_FIT;
    for (Constructor<?> constructor : type.getDeclaredConstructors()) {
      Object[] args = matchByName(constructor, fields, parts.values);
      if (args != null && constructor.trySetAccessible()) return constructor.newInstance(args);
    }
    Object record = Hosts.allocate(type);
    for (int i = 0; i < types.length; i++) fields.get(i).set(record, parts.values[i]);
    return record;
  }

  /** For a class with more fields than there are items, such as a Move that also holds a score. */
  private static Object construct(List<?> items, Class<?> type)
      throws ReflectiveOperationException {
    if (items.stream().anyMatch(item -> item instanceof List)) return NO_FIT;
    for (Constructor<?> constructor : type.getDeclaredConstructors()) {
      Arguments parts = convert(items, constructor.getGenericParameterTypes());
      if (parts != null && constructor.trySetAccessible()) {
        return constructor.newInstance(parts.values);
      }
    }
    return NO_FIT;
  }

  /** The arguments for a constructor whose parameters are named after the fields, or else null. */
  private static Object[] matchByName(
      Constructor<?> constructor, List<Field> fields, Object[] values) {
    Parameter[] parameters = constructor.getParameters();
    if (parameters.length != fields.size()) return null;
    Object[] args = new Object[parameters.length];
    for (int i = 0; i < args.length; i++) {
      for (int j = 0; j < args.length; j++) {
        boolean isSameType = fields.get(j).getType() == parameters[i].getType();
        if (isSameType && fields.get(j).getName().equals(parameters[i].getName())) {
          args[i] = values[j];
        }
      }
      if (args[i] == null) return null;
    }
    return args;
  }

  private static Class<?> rawClassOf(Type type) {
    if (type instanceof Class) return (Class<?>) type;
    if (type instanceof ParameterizedType) {
      return rawClassOf(((ParameterizedType) type).getRawType());
    }
    if (type instanceof WildcardType) return rawClassOf(((WildcardType) type).getUpperBounds()[0]);
    if (type instanceof TypeVariable) return rawClassOf(((TypeVariable<?>) type).getBounds()[0]);
    Class<?> item = rawClassOf(((GenericArrayType) type).getGenericComponentType());
    return Array.newInstance(item, 0).getClass();
  }
}
