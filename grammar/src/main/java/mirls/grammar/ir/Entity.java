package mirls.grammar.ir;

import java.util.List;
import mirls.grammar.text.Node;
import mirls.grammar.text.Word;
import org.jspecify.annotations.Nullable;

/** A top-level item of a module: the unit whose findings are cached. */
public sealed interface Entity extends Node
    permits FunctionDefinition,
        UseListOrder,
        Entity.Property,
        Entity.TypeDefinition,
        Entity.Comdat,
        Entity.Global,
        Entity.Declaration,
        Entity.AttributeGroup,
        Entity.MetadataDefinition,
        Entity.Broken {

  /** The name that it defines, if any. */
  default @Nullable Word name() {
    return null;
  }

  /** Named {@code triple}, {@code datalayout}, {@code source_filename} or {@code asm}. */
  record Property(int start, int end, Word name, Word value) implements Entity {}

  /** An opaque type has no body. */
  record TypeDefinition(int start, int end, Word name, @Nullable TypeUse body) implements Entity {}

  record Comdat(int start, int end, Word name, Word selection) implements Entity {}

  /**
   * A variable, constant, alias or ifunc.
   *
   * @param prefixes linkage, visibility, address space and the like
   * @param value the initializer, aliasee or resolver
   * @param suffixes section, alignment, comdat and attributes
   */
  record Global(
      int start,
      int end,
      Word name,
      List<Attribute> prefixes,
      Kind kind,
      TypeUse type,
      @Nullable Operand value,
      List<Attribute> suffixes,
      List<Attachment> attachments)
      implements Entity {
    public enum Kind {
      GLOBAL,
      CONSTANT,
      ALIAS,
      IFUNC
    }
  }

  record Declaration(int start, int end, Signature signature) implements Entity {
    @Override
    public Word name() {
      return signature.name();
    }
  }

  record AttributeGroup(int start, int end, Word name, List<Attribute> attributes)
      implements Entity {}

  /** {@code !0 = ...}, {@code !name = ...} or the summary entry {@code ^0 = ...}. */
  record MetadataDefinition(int start, int end, Word name, Metadata node) implements Entity {}

  /** An entity that did not parse. Its name still counts as defined. */
  record Broken(int start, int end, @Nullable Word name) implements Entity {}
}
