package dev.surmise.ui.regex.source;

/**
 * One operand of the concatenation that spells a regex.
 *
 * @param code the operand as the file has it, from the offset on
 * @param editable whether it is a literal that belongs to this regex alone
 */
public record Piece(String value, String code, int offset, boolean editable) {}
