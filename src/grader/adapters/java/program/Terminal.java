package gridrules;

import java.io.*;
import java.nio.charset.StandardCharsets;
import java.util.*;

/** What a whole program has in place of a terminal. */
public final class Terminal {
  private Terminal() {}

  /** Input as a terminal gives it: no read goes past the end of a line. */
  static final class Keyboard extends InputStream {
    private static final InputStream IN =
        new BufferedInputStream(new FileInputStream(FileDescriptor.in));

    /** What is left of the last line that was typed. */
    private ByteArrayInputStream line = new ByteArrayInputStream(new byte[0]);

    private volatile boolean isClosed;

    @Override
    public synchronized int read() throws IOException {
      if (available() == 0) waitForLine();
      return line.read();
    }

    @Override
    public synchronized int read(byte[] bytes, int offset, int length) throws IOException {
      if (length == 0) return 0;
      if (available() == 0) waitForLine();
      return line.read(bytes, offset, length);
    }

    @Override
    public int available() throws IOException {
      if (isClosed) throw new IOException("Stream closed");
      return line.available();
    }

    @Override
    public void close() {
      isClosed = true;
    }

    private void waitForLine() throws IOException {
      Screen.announce(Map.of("event", "waits", "for", "line"));
      ByteArrayOutputStream typed = new ByteArrayOutputStream();
      for (int next = IN.read(); next != '\n'; next = IN.read()) {
        // The input ends only if the grader has gone.
        if (next < 0) Runtime.getRuntime().halt(0);
        typed.write(next);
      }
      typed.write('\n');
      line = new ByteArrayInputStream(typed.toByteArray());
    }
  }

  /** The one stream for all output and events. It has no buffer, and closing it does nothing. */
  static final class Screen extends OutputStream {
    private static final OutputStream OUT = new FileOutputStream(FileDescriptor.out);

    /** Sends a `LauncherEvent`. See src/grader/run/programs/launcher.ts. */
    static void announce(Map<String, String> event) {
      String line = "\u001egridrules " + Json.write(event) + "\n";
      try {
        OUT.write(line.getBytes(StandardCharsets.UTF_8));
      } catch (IOException error) {
        // The grader has gone.
        Runtime.getRuntime().halt(0);
      }
    }

    @Override
    public void write(int oneByte) throws IOException {
      OUT.write(oneByte);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
      OUT.write(bytes, offset, length);
    }
  }

  /** Takes the place of java.io.Console, which exists only on a terminal and cannot be extended. */
  public static final class Console {
    static final Console INSTANCE = new Console();

    private final BufferedReader reader =
        new BufferedReader(new InputStreamReader(new Keyboard(), StandardCharsets.UTF_8));
    private final PrintWriter writer = new PrintWriter(new Screen(), true, StandardCharsets.UTF_8);

    private Console() {}

    public Reader reader() {
      return reader;
    }

    public PrintWriter writer() {
      return writer;
    }

    public Console format(String format, Object... args) {
      writer.format(format, args);
      return this;
    }

    public Console printf(String format, Object... args) {
      return format(format, args);
    }

    public String readLine() {
      flush();
      try {
        return reader.readLine();
      } catch (IOException error) {
        throw new IOError(error);
      }
    }

    public String readLine(String format, Object... args) {
      return format(format, args).readLine();
    }

    public char[] readPassword() {
      return readLine().toCharArray();
    }

    public char[] readPassword(String format, Object... args) {
      return format(format, args).readPassword();
    }

    public void flush() {
      writer.flush();
    }
  }
}
