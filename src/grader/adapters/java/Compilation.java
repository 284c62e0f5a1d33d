package gridrules;

import com.sun.source.tree.*;
import com.sun.source.util.*;
import java.io.*;
import java.net.URI;
import java.util.*;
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
}
