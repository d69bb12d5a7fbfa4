// The script of this name is made by translations.go.

/** By language, and then by the English. English itself has none. */
declare const translations: Record<string, Record<string, string> | null | undefined>;
export default translations;
