package gridrules;

import java.time.Duration;

/** What Redirects and ConsoleRedirects make a whole program call. */
public final class ProgramHooks {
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
