package gridrules;

/** Why a submission cannot be built. The kinds are the protocol's last three words. */
final class Refusal extends Exception {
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
}
