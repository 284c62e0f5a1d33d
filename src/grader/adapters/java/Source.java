package gridrules;

import com.sun.source.tree.*;
import com.sun.source.util.*;
import java.net.URI;
import java.util.*;
import javax.tools.*;

/** A Java file in memory. Editing it gives a new Source whose lines have the same numbers. */
final class Source extends SimpleJavaFileObject {
  /** Its path from the student's folder, with forward slashes. */
  final String path;

  final Role role;
  final String text;

  /** The text before any edits, for quoting in messages. */
  final String original;

  private Compilation parsed;

  Source(String path, Role role, String text) {
    this(path, role, text, text);
  }

  private Source(String path, Role role, String text, String original) {
    super(uriOf(path), Kind.SOURCE);
    this.path = path;
    this.role = role;
    this.text = text;
    this.original = original;
  }

  static Source from(Map<String, Object> file, Role role) {
    return new Source(Json.get(file, "path"), role, Json.get(file, "text"));
  }

  /** The student's files in a plan. The main one is first. */
  static List<Source> listFrom(List<Map<String, Object>> files) {
    List<Source> sources = new ArrayList<>();
    for (Map<String, Object> file : files) {
      sources.add(from(file, sources.isEmpty() ? Role.MAIN : Role.OTHER));
    }
    return sources;
  }

  static Set<String> classNamesIn(List<Source> sources) {
    Set<String> names = new HashSet<>();
    for (Source source : sources) {
      for (ClassTree type : source.all(ClassTree.class)) names.add(type.getSimpleName().toString());
    }
    return names;
  }

  /** Stack traces get the file's name from this. */
  private static URI uriOf(String path) {
    try {
      return new URI("memory", null, "/" + path, null);
    } catch (java.net.URISyntaxException error) {
      throw new IllegalArgumentException(error);
    }
  }

  Source withText(String edited) {
    return new Source(path, role, edited, original);
  }

  @Override
  public CharSequence getCharContent(boolean ignoresEncodingErrors) {
    return text;
  }

  /** A public class need not be named after its file. */
  @Override
  public boolean isNameCompatible(String simpleName, Kind kind) {
    return !simpleName.equals("module-info") && !simpleName.equals("package-info");
  }

  /** The file is parsed when first needed, since most of a project's files never are. */
  Compilation parsed() {
    if (parsed == null) parsed = Compilation.parse(List.of(this));
    return parsed;
  }

  CompilationUnitTree tree() {
    return parsed().treeOf(this);
  }

  Edits edit() {
    return new Edits(this, parsed());
  }

  String packageName() {
    return Objects.toString(tree().getPackageName(), "");
  }

  List<ClassTree> topLevelClasses() {
    List<ClassTree> classes = new ArrayList<>();
    for (Tree declaration : tree().getTypeDecls()) {
      if (declaration instanceof ClassTree) classes.add((ClassTree) declaration);
    }
    return classes;
  }

  <T extends Tree> List<T> all(Class<T> kind) {
    return Syntax.all(tree(), kind);
  }

  /** Where a source file came from. Callables are looked for in this order. */
  enum Role {
    GLUE,
    MAIN,
    OTHER,
    STAND_IN;

    boolean isStudents() {
      return this == MAIN || this == OTHER;
    }
  }

  /** Changes to the text of one source file. None of them moves any code to another line. */
  static final class Edits {
    private static final class Edit {
      final int start;
      final int end;
      final String text;

      Edit(int start, int end, String text) {
        this.start = start;
        this.end = end;
        this.text = text;
      }
    }

    final Source source;
    final CompilationUnitTree tree;
    private final SourcePositions positions;
    private final List<Edit> edits = new ArrayList<>();

    /** The nodes that are passed to the other methods must come from this compilation. */
    Edits(Source source, Compilation compilation) {
      this.source = source;
      this.tree = compilation.treeOf(source);
      this.positions = compilation.trees.getSourcePositions();
    }

    int startOf(Tree node) {
      return (int) positions.getStartPosition(tree, node);
    }

    /** Negative for a node that the compiler added, which has no text. */
    int endOf(Tree node) {
      return (int) positions.getEndPosition(tree, node);
    }

    String textOf(Tree node) {
      return source.text.substring(startOf(node), endOf(node));
    }

    /** Insertions at one position appear in the order in which they were made. */
    void insert(int position, String text) {
      replace(position, position, text);
    }

    void replace(Tree node, String text) {
      replace(startOf(node), endOf(node), text);
    }

    void replace(int start, int end, String text) {
      if (start >= 0 && end >= start) edits.add(new Edit(start, end, text));
    }

    /** Removes an import, and any stray semicolons after it, which newer compilers would refuse. */
    void removeImport(ImportTree declaration) {
      int end = endOf(declaration);
      while (source.text.startsWith(";", end)) end++;
      replace(startOf(declaration), end, "");
    }

    static List<Source> applyAll(Collection<Edits> files) {
      List<Source> sources = new ArrayList<>();
      for (Edits file : files) sources.add(file.apply());
      return sources;
    }

    /** An edit that lies inside text which another replaces is dropped. */
    Source apply() {
      if (edits.isEmpty()) return source;
      edits.sort(
          Comparator.comparingInt((Edit edit) -> edit.start)
              .thenComparing(edit -> edit.end > edit.start)
              .thenComparingInt(edit -> -edit.end));
      StringBuilder result = new StringBuilder();
      int copied = 0;
      for (Edit edit : edits) {
        if (edit.start < copied) continue;
        String lineBreaks = source.text.substring(edit.start, edit.end).replaceAll("[^\n]", "");
        result.append(source.text, copied, edit.start).append(edit.text).append(lineBreaks);
        copied = edit.end;
      }
      return source.withText(result.append(source.text.substring(copied)).toString());
    }
  }
}
