package gridrules;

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
