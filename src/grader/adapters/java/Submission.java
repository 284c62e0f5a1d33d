package gridrules;

import java.net.*;
import java.util.*;

/** Loads the classes that Builder compiled, and finds their resources in the student's folders. */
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
}
