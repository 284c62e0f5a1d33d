package gridrules;

import gridrules.Failures.Stop;
import java.io.*;

/** What the student's code gets in place of the console, sleeping and exiting. */
public final class Hooks {
  private static final long MAX_SLEEP_MILLIS = 10;

  static boolean hasPrinted;
  private static Thread mainThread;

  private Hooks() {}

  /** Called on the thread that will make the calls. */
  static void install() {
    mainThread = Thread.currentThread();
    System.setIn(new NoInput());
    System.setOut(new NoOutput());
    System.setErr(new NoOutput());
  }

  static boolean isOnMainThread() {
    return Thread.currentThread() == mainThread;
  }

  public static void exit(int status) {
    throw new Stop("exit", "called System.exit()");
  }

  public static Console console() {
    throw inputWasRead();
  }

  public static void sleep(long time) throws InterruptedException {
    // An animation's thread that never paused would use up the student's CPU time.
    if (isOnMainThread()) Guard.spend(Guard.COST_OF_SLEEP);
    else Thread.sleep(MAX_SLEEP_MILLIS);
  }

  public static void sleep(long millis, int nanos) throws InterruptedException {
    sleep(millis);
  }

  public static void sleep(java.time.Duration time) throws InterruptedException {
    sleep(time.toMillis());
  }

  private static Stop inputWasRead() {
    return new Stop("input", "tried to read input");
  }

  private static void notePrinting() {
    if (isOnMainThread()) hasPrinted = true;
    Guard.spend(Guard.COST_OF_OUTPUT);
  }

  private static final class NoInput extends InputStream {
    @Override
    public int read() {
      throw inputWasRead();
    }
  }

  /** The commonest calls are cut short, before their text is encoded. */
  private static final class NoOutput extends PrintStream {
    NoOutput() {
      super(OutputStream.nullOutputStream());
    }

    @Override
    public void write(int oneByte) {
      notePrinting();
    }

    @Override
    public void write(byte[] bytes, int offset, int length) {
      notePrinting();
    }

    @Override
    public void print(String text) {
      notePrinting();
    }

    @Override
    public void println(String text) {
      notePrinting();
    }

    @Override
    public void println() {
      notePrinting();
    }

    @Override
    public void print(char letter) {
      notePrinting();
    }

    @Override
    public void print(int number) {
      notePrinting();
    }
  }
}
