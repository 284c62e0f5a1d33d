package gridrules;

import gridrules.Terminal.Console;
import gridrules.Terminal.Keyboard;
import gridrules.Terminal.Screen;
import java.io.PrintStream;
import java.lang.reflect.*;
import java.nio.charset.StandardCharsets;
import java.nio.file.*;
import java.time.Duration;
import java.util.Map;

/**
 * Runs the program that ProgramBuilder wrote, whose path is its argument. The protocol is described
 * in src/grader/run/programs/launcher.ts.
 */
public final class Launcher implements Thread.UncaughtExceptionHandler {
  static final String OPENS_WINDOW =
      "It opens a window, and the grader can run only console programs in Java.";

  private final Submission submission;
  private final String mainClass;

  private Launcher(Map<String, Object> program) throws Exception {
    submission = new Submission(program);
    mainClass = Json.get(program, "mainClass");
  }

  public static void main(String[] args) {
    try {
      new Launcher(Json.parseObject(Files.readString(Path.of(args[0])))).run();
    } catch (Exception error) {
      end("fault", "The Java launcher failed: " + error);
    }
  }

  private void run() throws ReflectiveOperationException {
    System.setIn(new Keyboard());
    System.setOut(new PrintStream(new Screen(), true, StandardCharsets.UTF_8));
    System.setErr(new PrintStream(new Screen(), true, StandardCharsets.UTF_8));
    SeededRandom.seed(Long.parseLong(System.getenv().getOrDefault("GRIDRULES_SEED", "0")));
    ProgramHooks.install();
    Thread.setDefaultUncaughtExceptionHandler(this);
    Class<?> type = submission.loadClass(mainClass);
    Screen.announce(Map.of("event", "started"));
    try {
      callMain(type);
    } catch (InvocationTargetException | Error error) {
      uncaughtException(Thread.currentThread(), error);
    } catch (NoSuchMethodException | InstantiationException error) {
      end("unrunnable", "The main method of " + type.getSimpleName() + " is not static.");
    }
  }

  private static void callMain(Class<?> type) throws ReflectiveOperationException {
    Method main = mainOf(type);
    main.setAccessible(true);
    Object receiver = Modifier.isStatic(main.getModifiers()) ? null : instanceOf(type);
    if (main.getParameterCount() == 0) main.invoke(receiver);
    else main.invoke(receiver, (Object) new String[0]);
  }

  private static Method mainOf(Class<?> type) throws NoSuchMethodException {
    try {
      return type.getDeclaredMethod("main", String[].class);
    } catch (NoSuchMethodException error) {
      return type.getDeclaredMethod("main");
    }
  }

  private static Object instanceOf(Class<?> type) throws ReflectiveOperationException {
    Constructor<?> constructor = type.getDeclaredConstructor();
    constructor.setAccessible(true);
    return constructor.newInstance();
  }

  @Override
  public void uncaughtException(Thread thread, Throwable thrown) {
    Throwable error = Failures.unwrap(thrown);
    if (needsScreen(error)) end("unrunnable", OPENS_WINDOW);
    StackTraceElement frame = Failures.studentFrame(error);
    String place =
        frame == null ? "" : " (" + frame.getFileName() + ", line " + frame.getLineNumber() + ")";
    end("crashed", "threw " + error.getClass().getSimpleName() + Failures.messageOf(error) + place);
  }

  /** It goes by the name, since a JDK may have been installed without its desktop module. */
  private static boolean needsScreen(Throwable error) {
    return error.getClass().getName().equals("java.awt.HeadlessException");
  }

  /** It never returns. */
  private static void end(String event, String text) {
    Screen.announce(Map.of("event", event, "text", text));
    Runtime.getRuntime().halt(0);
  }

  /** What ProgramBuilder makes a whole program call. */
  public static final class ProgramHooks {
    private static Thread mainThread;

    private ProgramHooks() {}

    /** Called on the thread that will run the main method. */
    static void install() {
      mainThread = Thread.currentThread();
    }

    public static void exit(int status) {
      System.exit(status);
    }

    public static Console console() {
      return Console.INSTANCE;
    }

    public static void sleep(long millis) throws InterruptedException {
      // A thread in the background, such as a clock's, would spin if it never paused.
      if (Thread.currentThread() != mainThread) Thread.sleep(millis);
    }

    public static void sleep(long millis, int nanos) throws InterruptedException {
      sleep(millis);
    }

    public static void sleep(Duration time) throws InterruptedException {
      sleep(time.toMillis());
    }

    /** A command that does nothing. */
    public static String[] noCommand() {
      boolean isWindows = System.getProperty("os.name").startsWith("Windows");
      return isWindows ? new String[] {"cmd", "/c", "rem"} : new String[] {"true"};
    }
  }
}
