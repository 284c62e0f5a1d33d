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
}
