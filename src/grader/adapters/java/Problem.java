package gridrules;

import com.sun.source.tree.Tree;
import java.util.*;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.tools.*;

/** An error that the compiler reported. */
final class Problem {
  private static final int MAX_SHOWN = 3;

  /**
   * An old compiler takes newer Java for a plain mistake. These patterns match the line of such an
   * error followed by its message, and each has the version that accepts the code.
   */
  private static final Map<String, Integer> LATER_FEATURES =
      Map.of(
          "\\b(case\\b[^:]*|default\\s*)->|(=|return)\\s*switch\\s*\\(", 14,
          "\"\"\"", 15,
          "\\brecord\\s+\\w+\\s*\\(|\\binstanceof\\s+[\\w.]+\\s+\\w", 16,
          "symbol: method toList\\(\\); location: interface java.util.stream", 16,
          "symbol: method ((get|add|remove)(First|Last)|reversed)\\(.*java.util.\\w*List", 21,
          "\\bvoid\\s+main\\s*\\(\\s*\\).*class, interface|symbol: variable IO;", 25);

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

  boolean isIn(Tree node, Edits file) {
    return source == file.source && file.startOf(node) <= position && position < file.endOf(node);
  }

  boolean needsLaterJava() {
    if (is("preview.feature") || is("is.preview") || is("feature.not.supported")) return true;
    String text = quote().orElse("") + " " + summary();
    return LATER_FEATURES.entrySet().stream()
        .filter(feature -> feature.getValue() > Runtime.version().feature())
        .anyMatch(feature -> Pattern.compile(feature.getKey()).matcher(text).find());
  }

  /** The compiler's message on one line. */
  String summary() {
    return Failures.shorten(message.strip().replaceAll("\\s*\\n\\s*", "; ").replaceAll(" +", " "));
  }

  /** Much as javac would print them. */
  static String report(List<Problem> problems) {
    // `Board board = new Board();` gives the same error twice.
    return problems.stream()
        .map(Problem::describe)
        .distinct()
        .limit(MAX_SHOWN)
        .collect(Collectors.joining("\n"));
  }

  private String describe() {
    String heading = source.path + ":" + line + ": error: " + summary();
    return heading + quote().map(text -> "\n" + text).orElse("");
  }

  private Optional<String> quote() {
    Optional<String> text = source.original.lines().skip(Math.max(0, line - 1)).findFirst();
    return text.map(each -> "    " + Failures.shorten(each.strip()));
  }
}
