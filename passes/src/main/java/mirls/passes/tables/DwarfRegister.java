package mirls.passes.tables;

/**
 * A register as a stack map has it. Its parts share its number.
 *
 * @param size the bytes that a spill of it takes
 */
public record DwarfRegister(int number, int size) {}
