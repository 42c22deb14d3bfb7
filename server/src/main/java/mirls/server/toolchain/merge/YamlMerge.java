package mirls.server.toolchain.merge;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mirls.grammar.text.Span;
import mirls.server.toolchain.merge.YamlNode.Form;
import org.jspecify.annotations.Nullable;

/** Carries over the keys and items of a machine function's YAML that the pass changed. */
final class YamlMerge {
  private static final Pattern ID = Pattern.compile("(?<=(?:^|[{ ])id: )\\d{1,9}");

  private final FunctionVersions function;
  private final Rewriter rewriter;
  private final String section;
  private final @Nullable String idKind;

  private YamlMerge(FunctionVersions function, Rewriter rewriter, String section) {
    this.function = function;
    this.rewriter = rewriter;
    this.section = section;
    this.idKind = YamlNode.TABLES.get(section);
  }

  static void run(FunctionVersions function, Rewriter rewriter) {
    Versions<List<YamlNode>> all = function.parts().map(Outline.Part::properties);
    Span body =
        YamlNode.find(all.user(), "body").orElse(all.user().get(all.user().size() - 1)).span();
    String margin = function.texts().user().source().indentationAt(body.start());
    Set<String> keys = new LinkedHashSet<>();
    Stream.of(all.after(), all.before(), all.user())
        .flatMap(List::stream)
        .forEach(it -> keys.add(it.key()));
    keys.removeAll(Set.of("name", "body"));
    for (String key : keys) {
      YamlMerge merge = new YamlMerge(function, rewriter, key);
      Versions<Optional<YamlNode>> nodes = all.map(list -> YamlNode.find(list, key));
      Consumer<String> add = text -> rewriter.insertBefore(body, margin, text);
      if (function.effort().isWholeFunction() || function.effort().restatedKeys().contains(key)) {
        merge.restate(nodes, add, rewriter::remove);
      } else {
        merge.merge(nodes, add, rewriter::remove);
      }
    }
  }

  private void merge(
      Versions<Optional<YamlNode>> nodes, Consumer<String> add, Consumer<Span> remove) {
    if (nodes
        .before()
        .map(this::before)
        .map(YamlMerge::unwrapped)
        .equals(nodes.after().map(this::after).map(YamlMerge::unwrapped))) {
      return;
    }
    YamlNode own = nodes.user().orElse(null);
    YamlNode next = nodes.after().orElse(null);
    List<YamlNode> old = nodes.before().map(YamlNode::children).orElse(List.of());
    if (own != null
        && next != null
        && own.form() == next.form()
        && !own.children().isEmpty()
        && own.form() != Form.OTHER_SEQUENCE) {
      mergeChildren(own, old, next);
    } else if (next != null
        && (next.form() == Form.BLOCK_MAPPING || next.form() == Form.TABLE)
        && (own == null || own.children().isEmpty())) {
      Set<String> unchanged = old.stream().map(this::before).collect(Collectors.toSet());
      String news =
          next.children().stream()
              .filter(child -> !unchanged.contains(after(child)) && !isInBody(child))
              .map(child -> ("\n" + after(child)).replace("\n", "\n  "))
              .collect(Collectors.joining());
      if (!news.isEmpty()) {
        put(nodes.user(), next.key() + ":" + news, add);
      }
    } else if (own == null
        || next == null
        || own.form() != Form.SCALAR
        || next.form() != Form.SCALAR
        || own.value().length() == 0) {
      restate(nodes, add, remove);
    } else {
      rewriter.replace(own.value(), rewriter.fitted(function.after(next.value()), own.span()));
    }
  }

  private void mergeChildren(YamlNode own, List<YamlNode> old, YamlNode next) {
    boolean isTable = own.form() == Form.TABLE;
    Map<String, YamlNode> written = byKey(own.children(), false, UnaryOperator.identity());
    Map<String, YamlNode> before = byKey(old, isTable, function.numbers().before());
    Map<String, YamlNode> after = byKey(next.children(), isTable, function.numbers().after());
    List<String> added = new ArrayList<>();
    Set<Span> removed = new HashSet<>();
    for (String key :
        Stream.concat(after.keySet().stream(), before.keySet().stream()).distinct().toList()) {
      Versions<Optional<YamlNode>> nodes =
          new Versions<>(written, before, after).map(it -> Optional.ofNullable(it.get(key)));
      boolean isUnlisted =
          nodes.user().isEmpty()
              && nodes.before().isPresent()
              && nodes.after().filter(this::isInBody).isPresent();
      if (isTable && nodes.user().isEmpty() && !isUnlisted) {
        restate(nodes, added::add, removed::add);
      } else if (!isUnlisted) {
        merge(nodes, added::add, removed::add);
      }
    }
    if (own.form() == Form.FLOW_MAPPING) {
      editFlow(own.children(), added, removed);
    } else {
      editBlock(own.children(), added, removed);
    }
  }

  private void editFlow(List<YamlNode> entries, List<String> added, Set<Span> removed) {
    int previousEnd = entries.get(0).span().start();
    for (YamlNode entry : entries) {
      if (removed.contains(entry.span())) {
        rewriter.replace(new Span(previousEnd, entry.span().end()), "");
      }
      previousEnd = entry.span().end();
    }
    for (String text : added) {
      rewriter.insert(previousEnd, ", " + unwrapped(text));
    }
  }

  private void editBlock(List<YamlNode> children, List<String> added, Set<Span> removed) {
    Span last = children.get(children.size() - 1).span();
    String margin = function.texts().user().source().indentationAt(last.start());
    for (String text : added) {
      if (removed.contains(last)) {
        rewriter.insertBefore(last, margin, text);
      } else {
        rewriter.insertAfter(last, margin, text);
      }
    }
    removed.forEach(rewriter::remove);
  }

  private void restate(
      Versions<Optional<YamlNode>> nodes, Consumer<String> add, Consumer<Span> remove) {
    nodes
        .after()
        .ifPresentOrElse(
            next -> put(nodes.user(), after(next), add),
            () -> nodes.user().map(YamlNode::span).ifPresent(remove));
  }

  private void put(Optional<YamlNode> own, String text, Consumer<String> add) {
    own.ifPresentOrElse(
        it -> rewriter.replace(it.span(), rewriter.fitted(text, it.span())),
        () -> add.accept(text));
  }

  /** Whether it gives only the class of a register, which its definition does too. */
  private boolean isInBody(YamlNode item) {
    return section.equals("registers") && item.children().size() == 2;
  }

  private Map<String, YamlNode> byKey(
      List<YamlNode> nodes, boolean areItems, UnaryOperator<String> numbers) {
    Map<String, YamlNode> found = new LinkedHashMap<>();
    nodes.forEach(node -> found.put(areItems ? id(node.key(), numbers) : node.key(), node));
    return found;
  }

  private String before(YamlNode node) {
    return ID.matcher(function.before(node.span()))
        .replaceAll(it -> id(it.group(), function.numbers().before()));
  }

  private String after(YamlNode node) {
    return ID.matcher(function.after(node.span()))
        .replaceAll(it -> id(it.group(), function.numbers().after()));
  }

  private String id(String number, UnaryOperator<String> numbers) {
    return idKind == null ? number : numbers.apply(idKind + number).substring(idKind.length());
  }

  /** LLVM breaks a long item into lines wherever it gets too long. */
  static String unwrapped(String yaml) {
    return yaml.replaceAll(", ?\n +", ", ");
  }
}
