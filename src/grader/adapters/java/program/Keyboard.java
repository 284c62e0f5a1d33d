package gridrules;

import java.io.*;
import java.util.*;

/** Input as a terminal gives it: no read goes past the end of a line. */
final class Keyboard extends InputStream {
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
