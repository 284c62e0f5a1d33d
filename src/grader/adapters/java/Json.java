package gridrules;

import java.util.*;

/** Reads the JSON that the runner writes, and writes maps, lists and plain values as JSON. */
final class Json {
  private final String text;
  private int at;

  private Json(String text) {
    this.text = text;
  }

  /** The text must be valid, with no spaces between its tokens. Every number becomes a Double. */
  static Map<String, Object> parseObject(String text) {
    return new Json(text).readObject();
  }

  /** Gives a member of an object the type that the caller knows it to have. */
  @SuppressWarnings("unchecked")
  static <T> T get(Map<String, Object> object, String key) {
    return (T) object.get(key);
  }

  private Object readValue() {
    char first = text.charAt(at);
    if (first == '{') return readObject();
    if (first == '[') return readList();
    if (first == '"') return readString();
    if (skip("null")) return null;
    if (skip("true")) return true;
    if (skip("false")) return false;
    int start = at;
    while (",]}".indexOf(text.charAt(at)) < 0) at++;
    return Double.valueOf(text.substring(start, at));
  }

  private Map<String, Object> readObject() {
    Map<String, Object> object = new LinkedHashMap<>();
    skip("{");
    while (!skip("}")) {
      String key = readString();
      skip(":");
      object.put(key, readValue());
      skip(",");
    }
    return object;
  }

  private List<Object> readList() {
    List<Object> list = new ArrayList<>();
    skip("[");
    while (!skip("]")) {
      list.add(readValue());
      skip(",");
    }
    return list;
  }

  private String readString() {
    StringBuilder string = new StringBuilder();
    skip("\"");
    while (!skip("\"")) {
      char next = text.charAt(at++);
      string.append(next == '\\' ? readEscape() : next);
    }
    return string.toString();
  }

  private char readEscape() {
    char letter = text.charAt(at++);
    if (letter != 'u') return "\"\\/\b\f\n\r\t".charAt("\"\\/bfnrt".indexOf(letter));
    int start = at;
    at += "FFFF".length();
    return (char) Integer.parseInt(text.substring(start, at), 16);
  }

  private boolean skip(String token) {
    if (!text.startsWith(token, at)) return false;
    at += token.length();
    return true;
  }

  /** The result is all ASCII, so it is the same in any encoding. */
  static String write(Object value) {
    StringBuilder out = new StringBuilder();
    write(value, out);
    return out.toString();
  }

  private static void write(Object value, StringBuilder out) {
    if (value instanceof String) writeString((String) value, out);
    else if (value instanceof Collection) writeList((Collection<?>) value, out);
    else if (value instanceof Map) writeObject((Map<?, ?>) value, out);
    else out.append(value);
  }

  private static void writeList(Collection<?> items, StringBuilder out) {
    String separator = "";
    out.append('[');
    for (Object item : items) {
      write(item, out.append(separator));
      separator = ",";
    }
    out.append(']');
  }

  private static void writeObject(Map<?, ?> object, StringBuilder out) {
    String separator = "";
    out.append('{');
    for (Map.Entry<?, ?> member : object.entrySet()) {
      writeString((String) member.getKey(), out.append(separator));
      write(member.getValue(), out.append(':'));
      separator = ",";
    }
    out.append('}');
  }

  private static void writeString(String string, StringBuilder out) {
    out.append('"');
    for (char c : string.toCharArray()) {
      if (c == '"' || c == '\\') out.append('\\').append(c);
      else if (c < ' ' || c > '~') out.append(String.format("\\u%04x", (int) c));
      else out.append(c);
    }
    out.append('"');
  }
}
