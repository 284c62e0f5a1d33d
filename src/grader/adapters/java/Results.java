package gridrules;

import java.lang.reflect.*;
import java.util.*;
import java.util.stream.BaseStream;

/** Turns what the student's code returned into plain data. */
final class Results {
  /** Given for a value that is not data, or is too large or too deep. */
  static final Object NOT_DATA = new Object();

  private static final int MAX_VALUES = 200_000;
  private static final int MAX_DEPTH = 6;
  private static final int MAX_FIELDS = 4;
  private static final int MAX_STRING_LENGTH = 100_000;

  private int count;

  private Results() {}

  static Object toData(Object value) throws IllegalAccessException {
    return new Results().convert(value, 0);
  }

  private Object convert(Object value, int depth) throws IllegalAccessException {
    count++;
    if (count > MAX_VALUES || depth > MAX_DEPTH) return NOT_DATA;
    if (value == null) return depth > 0 ? Arguments.ORIGINALS.get(null) : null;
    if (value instanceof Boolean || value instanceof Integer) return value;
    if (value instanceof Number) return fromNumber((Number) value);
    if (value instanceof Character || value instanceof Enum) return fromSymbol(value);
    if (value instanceof CharSequence) return fromText(value.toString());
    if (value instanceof Optional) return convert(((Optional<?>) value).orElse(null), depth);
    if (value instanceof OptionalInt) {
      return ((OptionalInt) value).isPresent() ? ((OptionalInt) value).getAsInt() : null;
    }
    Iterator<?> items = itemsOf(value);
    if (items == null) return fromRecord(value, depth);
    List<Object> list = new ArrayList<>();
    while (items.hasNext()) {
      Object item = convert(items.next(), depth + 1);
      if (item == NOT_DATA) return NOT_DATA;
      list.add(item);
    }
    if (value instanceof Set) list.sort(Comparator.comparing(Json::write));
    return list;
  }

  private static Object fromNumber(Number number) {
    double value = number.doubleValue();
    return Double.isFinite(value) ? value : NOT_DATA;
  }

  private static Object fromSymbol(Object symbol) {
    if (Arguments.ORIGINALS.containsKey(symbol)) return Arguments.ORIGINALS.get(symbol);
    return symbol.equals('\0') ? null : symbol.toString();
  }

  private Object fromText(String text) {
    count += text.length();
    return text.length() > MAX_STRING_LENGTH ? NOT_DATA : text;
  }

  /** Null if the value is not a sequence. */
  private static Iterator<?> itemsOf(Object value) {
    if (value instanceof Iterable) return ((Iterable<?>) value).iterator();
    if (value instanceof Iterator) return (Iterator<?>) value;
    if (value instanceof BaseStream) return ((BaseStream<?, ?>) value).iterator();
    if (value instanceof Map.Entry) {
      Map.Entry<?, ?> pair = (Map.Entry<?, ?>) value;
      return Arrays.asList(pair.getKey(), pair.getValue()).iterator();
    }
    if (!value.getClass().isArray()) return null;
    List<Object> items = new ArrayList<>();
    int length = Math.min(Array.getLength(value), MAX_VALUES);
    for (int i = 0; i < length; i++) items.add(Array.get(value, i));
    return items.iterator();
  }

  private Object fromRecord(Object value, int depth) throws IllegalAccessException {
    Map<String, Object> record = new LinkedHashMap<>();
    for (Field field : recordFields(value.getClass())) {
      Object item = convert(field.get(value), depth + 1);
      if (item == NOT_DATA) return NOT_DATA;
      record.put(field.getName(), item);
    }
    return record.isEmpty() ? NOT_DATA : record;
  }

  /** The fields of a small class such as Move or Point. Any other class has none. */
  static List<Field> recordFields(Class<?> type) {
    List<Field> fields = new ArrayList<>();
    if (!Submission.owns(type) && !type.getName().equals("java.awt.Point")) return fields;
    for (Field field : type.getDeclaredFields()) {
      boolean isState = !Modifier.isStatic(field.getModifiers()) && !field.isSynthetic();
      if (isState && field.trySetAccessible()) fields.add(field);
    }
    if (fields.size() > MAX_FIELDS) fields.clear();
    return fields;
  }

  /** The default toString holds an address, which could differ on a rerun, so it is not used. */
  static String describe(Object value) {
    String name = value.getClass().getSimpleName();
    if (value.getClass().isArray() || value instanceof Iterable) return "a " + name;
    String text = String.valueOf(value.toString());
    boolean isDefault = text.startsWith(value.getClass().getName() + "@");
    return isDefault ? "a " + name + " object" : Failures.shorten(text);
  }

  static boolean sharesRows(Object value) {
    if (!(value instanceof Object[] || value instanceof List)) return false;
    Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
    for (Iterator<?> rows = itemsOf(value); rows.hasNext(); ) {
      Object row = rows.next();
      boolean isRow = row instanceof List || (row != null && row.getClass().isArray());
      if (isRow && !seen.add(row)) return true;
    }
    return false;
  }
}
