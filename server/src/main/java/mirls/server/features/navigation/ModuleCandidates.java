package mirls.server.features.navigation;

import java.util.List;
import java.util.stream.Stream;
import mirls.grammar.file.ParsedModule;
import mirls.grammar.ir.Entity;
import mirls.grammar.ir.IrModule;
import mirls.grammar.ir.Metadata;
import mirls.grammar.text.Word;
import mirls.grammar.text.Wording;
import mirls.passes.tables.Catalog;
import mirls.passes.tables.Intrinsic;
import mirls.passes.tables.LlvmTables;
import org.jspecify.annotations.Nullable;

/** The top-level names that both languages use. */
final class ModuleCandidates {
  private ModuleCandidates() {}

  static void names(ParsedModule module, char sigil, Colour.Kind kind, Candidates candidates) {
    IrModule ir = module.ir();
    List<String> names =
        ir.all(Entity.class).stream()
            .flatMap(entity -> Stream.ofNullable(entity.node().name()))
            .map(Word::text)
            .filter(name -> name.charAt(0) == sigil)
            .toList();
    candidates.add(kind, "", names, name -> Wording.shorten(describe(ir.find(name))));
  }

  static void intrinsics(LlvmTables tables, Candidates candidates) {
    Catalog<Intrinsic> all = tables.intrinsics();
    candidates.add(Colour.Kind.FUNCTION, "@", all.names(), name -> all.get(name).signature());
  }

  private static String describe(@Nullable Entity entity) {
    if (entity instanceof Entity.Declaration function) {
      return function.signature().type().toString();
    }
    if (entity instanceof Entity.Global global) {
      return global.type().type().toString();
    }
    if (entity instanceof Entity.TypeDefinition type && type.body() != null) {
      return type.body().type().toString();
    }
    return entity instanceof Entity.MetadataDefinition it
            && it.node() instanceof Metadata.Specialized node
        ? node.kind()
        : "";
  }
}
