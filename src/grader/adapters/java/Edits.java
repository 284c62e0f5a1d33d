package gridrules;

import com.sun.source.tree.*;
import com.sun.source.util.*;
import java.util.*;

/** Changes to the text of one source file. None of them moves any code to another line. */
final class Edits {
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
