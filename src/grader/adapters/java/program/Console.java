package gridrules;

import java.io.*;
import java.nio.charset.StandardCharsets;

/** Takes the place of java.io.Console, which exists only on a terminal and cannot be extended. */
public final class Console {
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
