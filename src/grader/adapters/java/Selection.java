package gridrules;

import com.sun.source.tree.*;
import gridrules.Compilation.Refusal;
import gridrules.Source.Edits;
import gridrules.Source.Role;
import java.util.*;
import java.util.regex.*;
import javax.lang.model.element.Modifier;

/** Chooses the files to compile: those asked for, and those whose classes they mention. */
final class Selection {
  private static final Pattern DECLARATION =
      Pattern.compile("\\b(?:class|interface|enum|record)\\s+(?=([\\p{L}\\p{N}_$]+))");

  private final List<Source> available;

  /** The files that seem to declare each class. This spares parsing the rest. */
  private final Map<String, Set<Source>> filesByClass = new HashMap<>();

  private final Set<Source> chosen = new LinkedHashSet<>();

  /** `available` holds the student's files, the likeliest first. */
  Selection(List<Source> available) {
    this.available = available;
    for (Source source : available) {
      for (Matcher match = DECLARATION.matcher(source.text); match.find(); ) {
        filesByClass.computeIfAbsent(match.group(1), name -> new LinkedHashSet<>()).add(source);
      }
    }
  }

  void add(Source source) {
    if (!chosen.add(source)) return;
    Set<String> names = Syntax.namesIn(source.tree());
    for (ClassTree own : source.all(ClassTree.class)) names.remove(own.getSimpleName().toString());
    for (String name : names) resolve(name, source).ifPresent(this::add);
  }

  private Optional<Source> resolve(String name, Source user) {
    return filesByClass.getOrDefault(name, Set.of()).stream()
        .filter(file -> declares(file, name) && isVisible(file, name, user))
        .min(
            Comparator.comparing((Source file) -> !mentionsInFull(user, file, name))
                .thenComparing(file -> !chosen.contains(file))
                .thenComparing(file -> file.role != Role.MAIN)
                .thenComparing(file -> !folderOf(file).equals(folderOf(neighbourOf(user))))
                .thenComparing(file -> !("/" + file.path).endsWith("/" + name + ".java"))
                .thenComparing(file -> !file.parsed().problems.isEmpty()));
  }

  /** The glue has no folder among the student's, so it takes that of the main file. */
  private Source neighbourOf(Source user) {
    return user.role == Role.GLUE ? available.get(0) : user;
  }

  private static String folderOf(Source source) {
    return source.path.substring(0, source.path.lastIndexOf('/') + 1);
  }

  private static boolean declares(Source file, String name) {
    return file.topLevelClasses().stream()
        .anyMatch(type -> type.getSimpleName().contentEquals(name));
  }

  private static boolean isVisible(Source file, String name, Source user) {
    if (mentionsInFull(user, file, name)) return true;
    Set<String> imports = new HashSet<>();
    for (ImportTree each : user.tree().getImports()) {
      if (Syntax.lastName(each.getQualifiedIdentifier()).equals(name)) return false;
      imports.add(each.getQualifiedIdentifier().toString());
    }
    return user.role == Role.GLUE
        || file.packageName().equals(user.packageName())
        || imports.contains(file.packageName() + ".*");
  }

  private static boolean mentionsInFull(Source user, Source file, String name) {
    if (file.packageName().isEmpty()) return false;
    String fullName = file.packageName() + "." + name;
    return Pattern.compile("\\b" + Pattern.quote(fullName) + "\\b").matcher(user.text).find();
  }

  /** Whether the chosen files have code for a callable. A bare declaration does not count. */
  boolean defines(Callable callable) {
    return chosen.stream().anyMatch(source -> definitionIn(source, callable) != null);
  }

  /** Adds the likeliest file that defines a callable, if none of the chosen ones does. */
  void addSupplierOf(Callable callable) {
    if (defines(callable)) return;
    String name = looseForm(callable.isFunction() ? callable.name : callable.className);
    available.stream()
        .filter(file -> looseForm(file.text).contains(name) && definitionIn(file, callable) != null)
        .min(Comparator.comparing(file -> !file.parsed().problems.isEmpty()))
        .ifPresent(this::add);
  }

  private static String looseForm(String text) {
    return text.replace("_", "").toLowerCase(Locale.ROOT);
  }

  /** An abstract class or an interface is of no use without a class that completes it. */
  void addSubclassFor(Callable callable) {
    for (Source source : List.copyOf(chosen)) {
      ClassTree owner = definitionIn(source, callable);
      if (owner == null) continue;
      if (isAbstract(owner)) addSubclassOf(owner.getSimpleName().toString(), source);
      return;
    }
  }

  private void addSubclassOf(String name, Source parent) {
    List<Source> candidates = new ArrayList<>(chosen);
    candidates.addAll(available);
    for (Source source : candidates) {
      if (!source.text.contains(name) || !source.parsed().problems.isEmpty()) continue;
      for (ClassTree type : source.topLevelClasses()) {
        boolean extendsIt =
            Syntax.supertypesOf(type).stream().anyMatch(each -> Syntax.lastName(each).equals(name));
        if (extendsIt && !isAbstract(type) && isVisible(parent, name, source)) {
          add(source);
          return;
        }
      }
    }
  }

  private static boolean isAbstract(ClassTree type) {
    return type.getKind() == Tree.Kind.INTERFACE
        || type.getModifiers().getFlags().contains(Modifier.ABSTRACT);
  }

  /** The class that is the callable's or holds its code, or null. */
  private static ClassTree definitionIn(Source source, Callable callable) {
    for (ClassTree type : source.all(ClassTree.class)) {
      boolean isMatch =
          callable.isFunction()
              ? type.getMembers().stream().anyMatch(callable::isDefinedBy)
              : Callable.isSameName(type.getSimpleName(), callable.className);
      if (isMatch) return type;
    }
    return null;
  }

  /** The chosen files. Where two declare the same class, the one that was chosen first keeps it. */
  List<Source> sources() throws Refusal {
    List<Source> sources = new ArrayList<>();
    Map<String, Source> owners = new HashMap<>();
    for (Source source : chosen) {
      if (!source.parsed().problems.isEmpty()) throw Refusal.of(source.parsed().problems);
      Edits edits = source.edit();
      for (ClassTree type : source.topLevelClasses()) {
        String fullName = source.packageName() + "." + type.getSimpleName();
        if (owners.computeIfAbsent(fullName, name -> source) != source) edits.replace(type, "");
      }
      sources.add(edits.apply());
    }
    sources.sort(Comparator.comparing(source -> source.role));
    return sources;
  }
}
