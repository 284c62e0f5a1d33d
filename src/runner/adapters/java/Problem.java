package gridrules;

import java.util.*;
import javax.tools.*;

/** An error that the compiler reported. */
final class Problem {
  private static final int MOST_SHOWN = 3;

  final Source source;
  final int position;
  private final long line;
  private final String code;
  private final String message;

  Problem(Diagnostic<? extends JavaFileObject> diagnostic) {
    if (diagnostic.getSource() == null) throw new IllegalStateException(diagnostic.toString());
    source = (Source) diagnostic.getSource();
    position = (int) diagnostic.getPosition();
    line = diagnostic.getLineNumber();
    code = diagnostic.getCode();
    message = diagnostic.getMessage(Locale.ENGLISH);
  }

  /** Tests the start of javac's key for the error, such as `cant.resolve`. */
  boolean is(String key) {
    return code.startsWith("compiler.err." + key);
  }

  boolean isUnknownName() {
    return is("cant.resolve") || is("doesnt.exist");
  }

  boolean needsLaterJava() {
    return is("preview.feature") || is("is.preview") || is("feature.not.supported");
  }

  /** The compiler's message on one line. */
  String summary() {
    return Failures.shorten(message.strip().replaceAll("\\s*\\n\\s*", "; ").replaceAll(" +", " "));
  }

  /** Much as javac would print them. */
  static String report(List<Problem> problems) {
    StringJoiner report = new StringJoiner("\n");
    for (Problem problem : problems.subList(0, Math.min(MOST_SHOWN, problems.size()))) {
      report.add(problem.source.path + ":" + problem.line + ": error: " + problem.summary());
      problem.quote().ifPresent(report::add);
    }
    return report.toString();
  }

  private Optional<String> quote() {
    Optional<String> text = source.original.lines().skip(Math.max(0, line - 1)).findFirst();
    return text.map(each -> "    " + Failures.shorten(each.strip()));
  }
}
