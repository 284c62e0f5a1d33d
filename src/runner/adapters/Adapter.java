package gridrules;

import java.io.*;
import java.lang.reflect.*;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.util.*;

/**
 * Calls a student's Java method for each line of the gridrules line protocol.
 * Its arguments are comma-separated lists: classes, functions, args, the board's shape, and marks.
 */
public final class Adapter {
  /** Thrown by {@link #exit}, which stands in for System.exit in the student's source. */
  private static final class Exit extends Error {}

  public static void exit(int status) {
    throw new Exit();
  }

  private static final Map<Character, Object> MARKS = new HashMap<>();
  private static final Map<Class<?>, Object> INSTANCES = new HashMap<>();
  private static PrintStream replies;

  public static void main(String[] argv) throws Exception {
    BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
    replies = new PrintStream(new BufferedOutputStream(new FileOutputStream(FileDescriptor.out)), false, "UTF-8");
    PrintStream nowhere = new PrintStream(OutputStream.nullOutputStream());
    System.setIn(InputStream.nullInputStream());
    System.setOut(nowhere);
    System.setErr(nowhere);
    try {
      serve(requests, argv);
    } finally {
      replies.flush();
    }
    Runtime.getRuntime().halt(0);
  }

  private static void serve(BufferedReader requests, String[] argv) throws Exception {
    String[] names = argv[2].split(",");
    for (String mark : argv[4].split(",")) MARKS.put(mark.charAt(0), decode(mark.charAt(1), mark.substring(2)));
    say("loading", true);
    Map<String, Method> methods = new HashMap<>();
    for (String name : argv[1].split(",")) methods.put(name, find(argv[0].split(","), name, names.length));
    if (methods.values().stream().allMatch(Objects::isNull)) {
      say("unfit There is no method called " + argv[1].replace(",", " or ") + " that takes (" + String.join(", ", names) + ").", true);
      return;
    }
    for (Method method : methods.values()) {
      try {
        if (method != null && !Modifier.isStatic(method.getModifiers())) instanceOf(method.getDeclaringClass());
      } catch (ReflectiveOperationException | LinkageError error) {
        say("note While it was loading, your class threw " + error, true);
      }
    }
    say("ready", true);
    boolean batches = "1".equals(System.getenv("GRIDRULES_BATCH"));
    long flushed = System.nanoTime();
    for (String line; (line = requests.readLine()) != null; ) {
      String[] request = line.split(" ");
      String reply = answer(methods.get(request[1]), request, names, argv[3].equals("flat"));
      boolean isDue = !batches || System.nanoTime() - flushed > 50_000_000;
      say(request[0] + " " + reply, isDue);
      if (isDue) flushed = System.nanoTime();
    }
  }

  private static void say(String text, boolean now) {
    String line = text.replace('\n', ' ').replace('\r', ' ');
    replies.print("@gridrules " + line.substring(0, Math.min(1000, line.length())) + "\n");
    if (now) replies.flush();
  }

  /** Strings are interned, so == works on them as it does on the student's own literals. */
  private static Object decode(char type, String text) {
    if (type == 's') return URLDecoder.decode(text, StandardCharsets.UTF_8).intern();
    if (type == 'b') return Boolean.valueOf(text);
    return type == 'n' ? Double.valueOf(text) : null;
  }

  /** check_winner and checkWinner are one name. The method may be private, and need not be static. */
  private static Method find(String[] classes, String name, int arity) throws ClassNotFoundException {
    for (String className : classes) {
      Method[] methods = Class.forName(className, false, Adapter.class.getClassLoader()).getDeclaredMethods();
      Arrays.sort(methods, Comparator.comparing(Method::toString));
      for (Method method : methods) {
        boolean matches = method.getName().replace("_", "").equalsIgnoreCase(name.replace("_", ""));
        if (!matches || method.getParameterCount() != arity || Modifier.isAbstract(method.getModifiers())) continue;
        method.setAccessible(true);
        return method;
      }
    }
    return null;
  }

  private static String answer(Method method, String[] request, String[] names, boolean isFlat) {
    if (method == null) return "! failed, as there is no method " + request[1];
    try {
      Object[] args = new Object[names.length];
      for (int i = 0; i < args.length; i++) args[i] = convert(argument(names[i], request, isFlat), method.getGenericParameterTypes()[i]);
      return "= " + encode(method.invoke(Modifier.isStatic(method.getModifiers()) ? null : instanceOf(method.getDeclaringClass()), args));
    } catch (InvocationTargetException | ExceptionInInitializerError wrapper) {
      Throwable error = wrapper.getCause();
      if (error instanceof Exit) return "! called System.exit()";
      Optional<StackTraceElement> frame = Arrays.stream(error.getStackTrace()).filter(each -> each.getModuleName() == null).findFirst();
      return "! threw " + error.getClass().getSimpleName() + frame.map(each -> " on line " + each.getLineNumber()).orElse("") + ": " + error.getMessage();
    } catch (IllegalArgumentException | ClassCastException mismatch) {
      return "! failed, as the method's parameter types cannot hold those arguments";
    } catch (Throwable error) {
      return "! threw " + error;
    }
  }

  private static Object argument(String name, String[] request, boolean isFlat) {
    if (name.equals("player")) return MARKS.get("?XO3456789".charAt(Integer.parseInt(request[5])));
    if (!name.equals("board")) return Double.valueOf(request[name.equals("k") ? 4 : name.equals("row") ? 6 : 7]);
    List<Object> cells = new ArrayList<>();
    for (char symbol : request[8].toCharArray()) cells.add(MARKS.get(symbol));
    if (isFlat) return cells;
    List<Object> rows = new ArrayList<>();
    int cols = Integer.parseInt(request[3]);
    for (int start = 0; start < cells.size(); start += cols) rows.add(cells.subList(start, start + cols));
    return rows;
  }

  /** Makes a value of whatever type the student declared. */
  private static Object convert(Object value, Type type) {
    if (value instanceof List) {
      List<?> items = (List<?>) value;
      if (type instanceof ParameterizedType) {
        List<Object> list = new ArrayList<>();
        for (Object item : items) list.add(convert(item, ((ParameterizedType) type).getActualTypeArguments()[0]));
        return list;
      }
      Class<?> component = ((Class<?>) type).getComponentType();
      if (component == null) throw new IllegalArgumentException();
      Object array = Array.newInstance(component, items.size());
      for (int i = 0; i < items.size(); i++) Array.set(array, i, convert(items.get(i), component));
      return array;
    }
    if (type == char.class && (value == null || "".equals(value))) return '\0';
    if ((type == char.class || type == Character.class) && value instanceof String) return ((String) value).charAt(0);
    if (!(value instanceof Double) || type == double.class || type == Double.class) return value;
    Double number = (Double) value;
    if (type == byte.class) return number.byteValue();
    if (type == short.class) return number.shortValue();
    return number.intValue();
  }

  /** A constructor may start a whole game. If it fails, an object that skips it will do. */
  private static Object instanceOf(Class<?> type) throws ReflectiveOperationException {
    if (!INSTANCES.containsKey(type)) {
      try {
        if ("1".equals(System.getenv("GRIDRULES_DEFINITIONS_ONLY"))) throw new InstantiationException();
        Constructor<?> constructor = type.getDeclaredConstructor();
        constructor.setAccessible(true);
        INSTANCES.put(type, constructor.newInstance());
      } catch (ReflectiveOperationException failed) {
        Class<?> unsafe = Class.forName("sun.misc.Unsafe");
        Field field = unsafe.getDeclaredField("theUnsafe");
        field.setAccessible(true);
        INSTANCES.put(type, unsafe.getMethod("allocateInstance", Class.class).invoke(field.get(null), type));
      }
    }
    return INSTANCES.get(type);
  }

  private static String encode(Object value) {
    if (value == null || value.equals('\0')) return "null";
    if (!(value instanceof String || value instanceof Character || value instanceof Enum)) return value.toString();
    StringBuilder text = new StringBuilder("\"");
    for (char c : value.toString().toCharArray()) text.append(c < ' ' || c == '"' || c == '\\' ? String.format("\\u%04x", (int) c) : String.valueOf(c));
    return text + "\"";
  }
}
