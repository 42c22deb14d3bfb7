package mirls.eclipse;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.eclipse.core.runtime.preferences.InstanceScope;
import org.osgi.service.prefs.BackingStoreException;
import org.osgi.service.prefs.Preferences;

/** The user's settings as the server takes them: {@code target.cpu} is {@code cpu} in a group. */
final class Settings {
  static final String NODE = "mirls.eclipse";
  static final String SEVERITIES = "severities";
  static final String TEST_TIMEOUT = "testTimeout";
  private static final String PREFIX = "mirls.";

  private Settings() {}

  static Optional<String> inEclipseIni(String name) {
    return Optional.ofNullable(System.getProperty(PREFIX + name));
  }

  static Map<String, Object> ofEclipseIni() {
    Map<String, String> flat = new HashMap<>();
    for (String name : System.getProperties().stringPropertyNames()) {
      if (name.startsWith(PREFIX)) {
        flat.put(name.substring(PREFIX.length()), System.getProperty(name));
      }
    }
    return nested(flat);
  }

  /** Only what the user has changed there, so that the rest is left to the other sources. */
  static Map<String, Object> ofPreferencePage() {
    Preferences stored = InstanceScope.INSTANCE.getNode(NODE);
    Map<String, String> flat = new HashMap<>();
    try {
      for (String name : stored.keys()) {
        flat.put(name, stored.get(name, "").strip());
      }
    } catch (BackingStoreException unreadable) {
      throw new IllegalStateException(unreadable);
    }
    for (String entry : flat.getOrDefault(SEVERITIES, "").split(",", -1)) {
      String[] codeAndSeverity = entry.split("=", 2);
      if (codeAndSeverity.length == 2) {
        flat.put(SEVERITIES + "." + codeAndSeverity[0].strip(), codeAndSeverity[1].strip());
      }
    }
    flat.remove(SEVERITIES);
    flat.values().removeIf(String::isEmpty);
    return nested(flat);
  }

  private static Map<String, Object> nested(Map<String, String> flat) {
    Map<String, Object> settings = new TreeMap<>();
    Map<String, Map<String, Object>> groups = new HashMap<>();
    flat.forEach(
        (name, value) -> {
          // Only the first dot nests: a key of severities has dots of its own.
          String[] path = name.split("\\.", 2);
          Map<String, Object> owner =
              path.length == 1 ? settings : groups.computeIfAbsent(path[0], it -> new TreeMap<>());
          owner.put(path[path.length - 1], typed(name, value));
        });
    settings.putAll(groups);
    return settings;
  }

  private static Object typed(String name, String value) {
    if (name.equals(TEST_TIMEOUT) && value.matches("\\d{1,9}")) {
      return Integer.valueOf(value);
    }
    return value.equals("true") || value.equals("false") ? Boolean.valueOf(value) : value;
  }
}
