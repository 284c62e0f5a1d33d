import static org.junit.platform.commons.support.HierarchyTraversalMode.BOTTOM_UP;
import static org.junit.platform.commons.support.ReflectionSupport.*;

import java.io.*;
import java.lang.reflect.*;
import java.util.*;
import java.util.stream.*;
import org.junit.jupiter.api.*;

/** Puts the cases in cases.json to the student's classes. It needs only JUnit 5. Edit it freely. */
@SuppressWarnings("unchecked")
public class RulesTest {
  final List<Class<?>> classes = findAllClassesInPackage("", c -> c != getClass(), name -> true);
  /** The mark from which each char or enum constant was made, so that it can be read back. */
  final Map<Object, Object> marks = new HashMap<>(Collections.singletonMap('\0', null));
  Map<String, ?> data;

  /** There is a test for each kind of case. It stops at the smallest case that fails. */
  @TestFactory
  Stream<DynamicTest> rules() throws IOException {
    InputStream file = getClass().getResourceAsStream("/cases.json");
    if (file == null) file = new FileInputStream("cases.json");
    data = (Map<String, ?>) readJson(new StreamTokenizer(new InputStreamReader(file, "UTF-8")));
    System.setIn(InputStream.nullInputStream());
    return ((List<Map<String, ?>>) data.get("tests")).stream()
        .map(test -> DynamicTest.dynamicTest((String) test.get("name"), () -> check(test)));
  }

  void check(Map<String, ?> test) {
    var limit = java.time.Duration.ofMillis((int) test.get("milliseconds"));
    for (var each : (List<Map<String, ?>>) test.get("cases")) {
      String message = (String) each.get("message");
      String fault = Assertions.assertTimeoutPreemptively(
          limit, () -> faultIn(test, each), message.replace("{fault}", "It took too long"));
      if (fault != null) Assertions.fail(message.replace("{fault}", fault));
    }
  }

  /** Makes a case's calls, and says what went wrong, if anything did. */
  String faultIn(Map<String, ?> test, Map<String, ?> each) throws Exception {
    Object instance = null, result = null;
    List<Object> given = null, args = new ArrayList<>();
    for (var call : (List<Map<String, ?>>) each.get("calls")) {
      given = (List<Object>) call.get("args");
      Executable member = find((String) call.get("name"), given.size(), instance);
      args.clear();
      Type[] types = member.getGenericParameterTypes();
      for (int i = 0; i < types.length; i++) args.add(convert(given.get(i), types[i]));
      boolean needsInstance = member instanceof Method && !Modifier.isStatic(member.getModifiers());
      if (needsInstance && instance == null) instance = newInstance(member.getDeclaringClass());
      try {
        member.setAccessible(true);
        if (member instanceof Method) result = ((Method) member).invoke(instance, args.toArray());
        else instance = ((Constructor<?>) member).newInstance(args.toArray());
      } catch (InvocationTargetException error) {
        return call.containsKey("throws") ? null : call.get("name") + " threw " + error.getCause();
      }
    }
    Object answer = plain(result);
    if (test.containsKey("boardArgument")) {
      int board = (int) test.get("boardArgument");
      Object after = plain(args.get(board));
      if (test.containsKey("pure") && !after.equals(given.get(board))) return "The board changed";
      if (!(answer instanceof List)) answer = after;
    }
    List<?> accepted = (List<?>) each.get("accepted");
    boolean isRight = accepted.contains(answer);
    if (test.containsKey("anyOrder") && answer instanceof List) {
      isRight = new HashSet<>((List<?>) answer).equals(Set.copyOf((List<?>) accepted.get(0)));
    }
    if (isRight && test.containsKey("ownRows")) {
      long rows = itemsOf(result).stream().map(System::identityHashCode).distinct().count();
      if (rows < itemsOf(result).size()) return "It used one array for two rows";
    }
    return isRight ? null : "It gave " + answer;
  }

  /** Finds a method or a constructor. The class of the assignment's glue or file comes first. */
  Executable find(String name, int count, Object instance) {
    var found = (instance == null ? classes.stream() : Stream.<Class<?>>of(instance.getClass()))
        .flatMap(c -> Stream.<Executable>concat(
            findMethods(c, method -> isSame(method.getName(), name), BOTTOM_UP).stream(),
            Stream.of(c.getDeclaredConstructors()).filter(any -> isSame(c.getSimpleName(), name))))
        .filter(m -> m.getParameterCount() == count && !Modifier.isAbstract(m.getModifiers()))
        .collect(Collectors.toList());
    Assertions.assertFalse(found.isEmpty(), "No " + name + " takes " + count + " arguments");
    for (Executable member : found) {
      if (isSame(member.getDeclaringClass().getSimpleName(), data.get("file"))) return member;
    }
    long owners = found.stream().map(Member::getDeclaringClass).distinct().count();
    Assertions.assertTrue(instance != null || owners == 1, () -> "Set \"file\" for " + found);
    return found.get(0);
  }

  static boolean isSame(String own, Object wanted) {
    return own.replace("_", "").equalsIgnoreCase(String.valueOf(wanted).replace("_", ""));
  }

  /** Makes a value of the type that the student declared. */
  Object convert(Object value, Type type) {
    if (type instanceof ParameterizedType) {
      Type item = ((ParameterizedType) type).getActualTypeArguments()[0];
      return itemsOf(value).stream().map(each -> convert(each, item)).collect(Collectors.toList());
    }
    Class<?> own = (Class<?>) type, item = own.getComponentType();
    if (own.isArray()) {
      List<?> items = itemsOf(value);
      Object array = Array.newInstance(item, items.size());
      for (int i = 0; i < items.size(); i++) Array.set(array, i, convert(items.get(i), item));
      return array;
    }
    String text = Objects.toString(value, "");
    Object mark = value instanceof String ? text.intern() : value;
    if (own == char.class || own == Character.class) mark = text.isEmpty() ? '\0' : text.charAt(0);
    if (own.isEnum() && value != null) mark = Enum.valueOf(own.asSubclass(Enum.class), text);
    if (mark != value) marks.put(mark, value);
    return mark;
  }

  /** A value as cases.json would hold it. */
  Object plain(Object value) {
    if (value == null || marks.containsKey(value)) return marks.get(value);
    if (value instanceof Character || value instanceof Enum) return value.toString();
    if (!(value instanceof Collection || value.getClass().isArray())) return value;
    return itemsOf(value).stream().map(this::plain).collect(Collectors.toList());
  }

  static List<?> itemsOf(Object value) {
    if (value instanceof Collection) return new ArrayList<>((Collection<?>) value);
    IntStream places = IntStream.range(0, Array.getLength(value));
    return places.mapToObj(i -> Array.get(value, i)).collect(Collectors.toList());
  }

  /** Reads the next value. Every number in the file is whole. */
  static Object readJson(StreamTokenizer in) throws IOException {
    int token = in.nextToken();
    if (token == '"') return in.sval;
    if (token == StreamTokenizer.TT_NUMBER) return (int) in.nval;
    if (token != '[' && token != '{') return in.sval.equals("null") ? null : in.sval.equals("true");
    List<Object> items = new ArrayList<>();
    Map<Object, Object> fields = new HashMap<>();
    while (in.nextToken() != ']' && in.ttype != '}') {
      if (in.ttype != ',') in.pushBack();
      Object item = readJson(in);
      if (token == '[') items.add(item);
      else if (in.nextToken() == ':') fields.put(item, readJson(in));
    }
    return token == '{' ? fields : items;
  }
}
