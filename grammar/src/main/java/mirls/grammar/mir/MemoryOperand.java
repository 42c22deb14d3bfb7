package mirls.grammar.mir;

import java.util.List;
import mirls.grammar.ir.Attribute;
import mirls.grammar.text.Node;
import mirls.grammar.text.Word;
import org.jspecify.annotations.Nullable;

/**
 * What follows {@code ::}: one access to memory.
 *
 * @param flags {@code volatile} and its like, a target's flags in their quotes, and the orderings
 * @param type absent if the size is unknown; a size in bytes becomes a scalar
 * @param pointer a stack slot, or a symbol of IR or of a pseudo source
 * @param properties alignments, the address space, the sync scope and metadata
 */
public record MemoryOperand(
    int start,
    int end,
    boolean loads,
    boolean stores,
    List<Word> flags,
    @Nullable LowLevelType type,
    @Nullable MachineOperand pointer,
    List<Attribute> properties)
    implements Node {}
