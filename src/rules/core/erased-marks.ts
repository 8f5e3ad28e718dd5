/**
 * This mark replaces a text that is erased whole, or a name within a text. It is stored data, the same in every
 * language, because boxes count the marks in their copies of a text to see which copy is later.
 */
export const ERASED_MARK = '[erased]';
/** This mark replaces a name that is shorter than `ERASED_MARK`, so that no text grows past its field's limit. */
export const SHORT_MARK = '…';
