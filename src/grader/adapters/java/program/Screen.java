package gridrules;

import java.io.*;
import java.nio.charset.StandardCharsets;
import java.util.Map;

/** The one stream for all output and events. It has no buffer, and closing it does nothing. */
final class Screen extends OutputStream {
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
