package gridrules;

/**
 * Ends a call for a reason of the grader's, such as an attempt to read input. It is an Error so
 * that `catch (Exception e)` lets it pass, and Guards makes wider catch clauses do the same.
 */
final class Stop extends Error {
  /** An `ErrorKind` from src/grader/requests.ts. */
  final String kind;

  /** `text` follows "the call…". */
  Stop(String kind, String text) {
    super(text);
    this.kind = kind;
  }
}
