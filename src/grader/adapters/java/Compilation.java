package gridrules;

import com.sun.source.tree.*;
import com.sun.source.util.*;
import gridrules.Source.Edits;
import gridrules.Source.Role;
import java.io.*;
import java.net.URI;
import java.util.*;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.tools.*;

/** One run of the compiler, inside this process and in memory. */
final class Compilation {
  private static final JavaCompiler JAVAC = ToolProvider.getSystemJavaCompiler();
  private static final JavaFileManager FILES = JAVAC.getStandardFileManager(null, null, null);
  private static final List<String> OPTIONS =
      List.of(
          "-proc:none",
          "-nowarn",
          // Names of variables and parameters make the messages of exceptions clearer.
          "-g",
          "-parameters",
          "-Xmaxerrs",
          "10000",
          // Check the methods' bodies even if an import has failed.
          "-XDshould-stop.ifError=FLOW",
          // Joining strings the older way makes a program start sooner.
          "-XDstringConcat=inline");

  final List<Source> sources;
  final List<Problem> problems = new ArrayList<>();
  final Trees trees;

  private final JavacTask task;
  private final Map<Source, CompilationUnitTree> units = new HashMap<>();
  private final Map<Problem, TreePath> paths = new HashMap<>();
  private final Map<Source, Map<String, ByteArrayOutputStream>> output = new HashMap<>();

  private Compilation(List<Source> sources) {
    this.sources = sources;
    task =
        (JavacTask)
            JAVAC.getTask(Writer.nullWriter(), new Output(), this::hear, OPTIONS, null, sources);
    trees = Trees.instance(task);
  }

  static Compilation parse(List<Source> sources) {
    Compilation compilation = new Compilation(sources);
    try {
      Iterator<Source> inOrder = sources.iterator();
      for (CompilationUnitTree unit : compilation.task.parse()) {
        compilation.units.put(inOrder.next(), unit);
      }
    } catch (IOException error) {
      throw new UncheckedIOException(error);
    }
    return compilation;
  }

  /** Parses the sources, and checks their names and types. */
  static Compilation check(List<Source> sources) throws IOException {
    Compilation compilation = parse(sources);
    try {
      if (compilation.problems.isEmpty()) compilation.task.analyze();
    } catch (IllegalStateException crash) {
      // javac can crash while it recovers from errors. The errors so far are still of use.
      if (compilation.problems.isEmpty()) throw crash;
    }
    return compilation;
  }

  /** The classes, in the order of their sources and in the form that Submission loads. */
  Map<String, Object> generate() throws IOException, Refusal {
    task.generate();
    if (!problems.isEmpty()) {
      throw Refusal.invalid("It does not compile:\n" + Problem.report(problems));
    }
    Map<String, Object> classes = new LinkedHashMap<>();
    for (Source source : sources) {
      for (Map.Entry<String, ByteArrayOutputStream> file : outputOf(source).entrySet()) {
        String bytes = Base64.getEncoder().encodeToString(file.getValue().toByteArray());
        classes.put(file.getKey(), Map.of("bytes", bytes, "role", source.role.name()));
      }
    }
    return classes;
  }

  CompilationUnitTree treeOf(Source source) {
    return units.get(source);
  }

  /** A blank set of edits for each source, in order. */
  Map<Source, Edits> edit() {
    Map<Source, Edits> edits = new LinkedHashMap<>();
    for (Source source : sources) edits.put(source, new Edits(source, this));
    return edits;
  }

  /** The innermost node that holds the place of an error. */
  TreePath pathTo(Problem problem) {
    return paths.computeIfAbsent(problem, this::findPathTo);
  }

  private TreePath findPathTo(Problem problem) {
    Edits file = new Edits(problem.source, this);
    TreePath innermost = new TreePath(file.tree);
    int shortest = Integer.MAX_VALUE;
    for (TreePath path : Syntax.pathsUnder(innermost)) {
      int length = file.endOf(path.getLeaf()) - file.startOf(path.getLeaf());
      if (problem.isIn(path.getLeaf(), file) && length <= shortest) {
        innermost = path;
        shortest = length;
      }
    }
    return innermost;
  }

  private void hear(Diagnostic<? extends JavaFileObject> diagnostic) {
    if (diagnostic.getKind() == Diagnostic.Kind.ERROR) problems.add(new Problem(diagnostic));
  }

  private Map<String, ByteArrayOutputStream> outputOf(Source source) {
    return output.computeIfAbsent(source, unused -> new TreeMap<>());
  }

  private final class Output extends ForwardingJavaFileManager<JavaFileManager> {
    Output() {
      super(FILES);
    }

    @Override
    public JavaFileObject getJavaFileForOutput(
        Location location, String className, JavaFileObject.Kind kind, FileObject source) {
      ByteArrayOutputStream bytes = new ByteArrayOutputStream();
      outputOf((Source) source).put(className, bytes);
      return new SimpleJavaFileObject(URI.create("memory:/output.class"), kind) {
        @Override
        public OutputStream openOutputStream() {
          return bytes;
        }
      };
    }
  }

  /** An error that the compiler reported. */
  static final class Problem {
    private static final int MAX_SHOWN = 3;

    /**
     * An old compiler takes newer Java for a plain mistake. These patterns match the line of such
     * an error followed by its message, and each has the version that accepts the code.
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
      String joined = message.strip().replaceAll("\\s*\\n\\s*", "; ");
      return Failures.shorten(joined.replaceAll(" +", " "));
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

  /** Why a submission cannot be built. src/grader/run/errors.ts has an error for each kind. */
  static final class Refusal extends Exception {
    final String kind;

    private Refusal(String kind, String text) {
      super(text);
      this.kind = kind;
    }

    static Refusal invalid(String text) {
      return new Refusal("invalid", text);
    }

    static Refusal unrunnable(String text) {
      return new Refusal("unrunnable", text);
    }

    static Refusal fault(String text) {
      return new Refusal("fault", text);
    }

    /** For code that does not compile. */
    static Refusal of(List<Problem> problems) {
      Problem first = problems.get(0);
      String report = Problem.report(problems);
      if (first.source.role == Role.GLUE) return fault("The glue does not compile:\n" + report);
      String java = "Java " + Runtime.version().feature();
      if (first.needsLaterJava()) {
        return unrunnable("It needs a later version than the grader's " + java + ":\n" + report);
      }
      return invalid("It does not compile with " + java + ":\n" + report);
    }

    String toJson() {
      return Json.write(Map.of("kind", kind, "text", getMessage()));
    }
  }
}
