package mirls.grammar.ir;

import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.regex.Pattern;

/** Gives every spelling of an IR name one form, so that equal names are equal strings. */
public final class Names {
  private static final Pattern PLAIN = Pattern.compile("[-a-zA-Z$._][-a-zA-Z$._0-9]*");

  private Names() {}

  /** {@code %"x"} and {@code %"\78"} become {@code %x}; {@code %007} becomes {@code %7}. */
  public static String canonical(String token) {
    if (token.length() > 2 && token.charAt(1) == '"') {
      return spell(token.charAt(0), unescape(token.substring(2, token.length() - 1)));
    }
    boolean padded = token.length() > 2 && token.charAt(1) == '0' && isNumbered(token);
    return padded ? token.charAt(0) + token.substring(1).replaceFirst("^0+(?=.)", "") : token;
  }

  /** The token for a name that is given bare, as in the {@code name:} of a machine function. */
  public static String of(char sigil, String bare) {
    return spell(sigil, bare.getBytes(StandardCharsets.UTF_8));
  }

  /** Whether a name with its sigil is a number, like {@code %3}. */
  public static boolean isNumbered(String name) {
    for (int i = 1; i < name.length(); i++) {
      if (name.charAt(i) < '0' || name.charAt(i) > '9') {
        return false;
      }
    }
    return name.length() > 1;
  }

  /** The number of a name like {@code %3}, or -1 if it is none or too large. */
  public static int number(String name) {
    return isNumbered(name) && name.length() <= 10
        ? Integer.parseInt(name, 1, name.length(), 10)
        : -1;
  }

  /** The bytes that the inside of a quoted string stands for. */
  public static byte[] unescape(String quoted) {
    byte[] source = quoted.getBytes(StandardCharsets.UTF_8);
    ByteArrayOutputStream bytes = new ByteArrayOutputStream(source.length);
    int i = 0;
    while (i < source.length) {
      boolean escape = source[i] == '\\' && i + 1 < source.length;
      if (escape && i + 2 < source.length && isHex(source[i + 1]) && isHex(source[i + 2])) {
        bytes.write(
            HexFormat.fromHexDigit(source[i + 1]) * 16 + HexFormat.fromHexDigit(source[i + 2]));
        i += 3;
      } else {
        bytes.write(source[i]);
        i += escape && source[i + 1] == '\\' ? 2 : 1;
      }
    }
    return bytes.toByteArray();
  }

  /** Whether a quoted name holds the byte 0, escaped or not. */
  public static boolean holdsNul(String quoted) {
    return new String(unescape(quoted), StandardCharsets.ISO_8859_1).indexOf(0) >= 0;
  }

  private static boolean isHex(byte character) {
    return HexFormat.isHexDigit(character);
  }

  private static String spell(char sigil, byte[] name) {
    String text = new String(name, StandardCharsets.UTF_8);
    if (PLAIN.matcher(text).matches()) {
      return sigil + text;
    }
    boolean readable = text.indexOf('\uFFFD') < 0;
    String characters = readable ? text : new String(name, StandardCharsets.ISO_8859_1);
    StringBuilder quoted = new StringBuilder().append(sigil).append('"');
    for (int i = 0; i < characters.length(); i++) {
      char c = characters.charAt(i);
      if (c < ' ' || c == '"' || c == '\\' || (c > '~' && !readable)) {
        quoted.append('\\').append(HexFormat.of().withUpperCase().toHexDigits((byte) c));
      } else {
        quoted.append(c);
      }
    }
    return quoted.append('"').toString();
  }
}
