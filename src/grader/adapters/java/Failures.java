package gridrules;

import gridrules.Source.Role;
import java.io.FileNotFoundException;
import java.lang.reflect.InvocationTargetException;
import java.nio.file.NoSuchFileException;
import java.util.function.Predicate;

/** Says what an exception means, and whose code it came from. */
final class Failures {
  private static final int MAX_MESSAGE_LENGTH = 300;

  private Failures() {}

  static Throwable unwrap(Throwable error) {
    boolean isWrapper =
        error instanceof InvocationTargetException || error instanceof ExceptionInInitializerError;
    return isWrapper && error.getCause() != null ? unwrap(error.getCause()) : error;
  }

  static String kindOf(Throwable error) {
    if (error instanceof Stop) return ((Stop) error).kind;
    if (isFromEnvironment(error)) return "environment";
    if (error instanceof IndexOutOfBoundsException) return "index";
    boolean isWrongValue =
        error instanceof ClassCastException || error instanceof NullPointerException;
    return isWrongValue ? "type" : "thrown";
  }

  private static boolean isFromEnvironment(Throwable error) {
    if (error instanceof LinkageError) return true;
    if (error instanceof FileNotFoundException || error instanceof NoSuchFileException) return true;
    if (error instanceof StackOverflowError) return false;
    // Windows, images and sound all belong to this module.
    StackTraceElement[] frames = error.getStackTrace();
    return frames.length > 0 && "java.desktop".equals(frames[0].getModuleName());
  }

  /** Whether code went wrong by accident, as opposed to throwing on purpose. */
  static boolean isAccident(Throwable error) {
    return error instanceof NullPointerException
        || error instanceof IndexOutOfBoundsException
        || error instanceof ClassCastException
        || error instanceof ArithmeticException
        || error instanceof NumberFormatException
        || error instanceof NegativeArraySizeException
        || error instanceof java.util.NoSuchElementException;
  }

  static boolean isFromGlue(Throwable error) {
    return studentFrame(error) == null && glueFrame(error) != null;
  }

  static StackTraceElement studentFrame(Throwable error) {
    return firstFrame(error, Role::isStudents);
  }

  static StackTraceElement glueFrame(Throwable error) {
    return firstFrame(error, role -> role == Role.GLUE);
  }

  /** Words that follow "the call…". */
  static String describe(Throwable error) {
    if (error instanceof Stop) return error.getMessage() + placeOf(error);
    return "threw " + error.getClass().getSimpleName() + placeOf(error) + messageOf(error);
  }

  /** A colon and the message on one line, or nothing if there is no message. */
  static String messageOf(Throwable error) {
    String message = error.getMessage();
    if (message == null || message.isBlank()) return "";
    return ": " + shorten(message.strip().replaceAll("\\s+", " "));
  }

  static String shorten(String text) {
    if (text.length() <= MAX_MESSAGE_LENGTH) return text;
    return text.substring(0, MAX_MESSAGE_LENGTH) + "...";
  }

  /** Such as " on line 4", or nothing if the student's code was not running. */
  static String placeOf(Throwable error) {
    StackTraceElement frame = studentFrame(error);
    if (frame == null) return "";
    boolean isInMain = Submission.roleOf(frame.getClassName()) == Role.MAIN;
    return " on line " + frame.getLineNumber() + (isInMain ? "" : " of " + frame.getFileName());
  }

  private static StackTraceElement firstFrame(Throwable error, Predicate<Role> isWanted) {
    for (StackTraceElement frame : error.getStackTrace()) {
      Role role = Submission.roleOf(frame.getClassName());
      if (role != null && isWanted.test(role)) return frame;
    }
    return null;
  }

  /**
   * Ends a call for a reason of the grader's, such as an attempt to read input. It is an Error so
   * that `catch (Exception e)` lets it pass, and Guards makes wider catch clauses do the same.
   */
  static final class Stop extends Error {
    /** An `ErrorKind` from src/grader/requests.ts. */
    final String kind;

    /** `text` follows "the call…". */
    Stop(String kind, String text) {
      super(text);
      this.kind = kind;
    }
  }
}
