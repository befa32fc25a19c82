/** How letters outside ASCII are written where only ASCII will do, as in the names in code. */

export const SPELT_OUT: Record<string, string> = { ä: 'ae', ö: 'oe', ü: 'ue', å: 'aa', ø: 'oe', đ: 'dj' };
export const WITHOUT_BASE_LETTER: Record<string, string> = {
  ...{ ß: 'ss', æ: 'ae', œ: 'oe', þ: 'th' },
  ...{ ø: 'o', ł: 'l', đ: 'd', ð: 'd', ħ: 'h', ŧ: 't', ŋ: 'n', ı: 'i', ə: 'e' },
};

/** Removes accents from Latin letters only. Cyrillic й is a letter of its own, and keeps its mark. */
export function withoutAccents(text: string): string {
  return text
    .normalize('NFD')
    .replace(/(?<=[a-z])\p{M}{1,3}/giu, '')
    .normalize();
}

/** "Größe" gives "Groesse" and "Grosse". None for a text that has no such letter. */
export function asciiSpellingsOf(text: string): string[] {
  if (!/[\xc0-\u036f]/.test(text)) return [];
  const composed = text.normalize();
  const spellings = [replacing(composed, SPELT_OUT), composed].map((one) =>
    withoutAccents(replacing(one, WITHOUT_BASE_LETTER)),
  );
  return [...new Set(spellings)].filter((spelling) => spelling !== composed);
}

/** "Koerbe" gives "Körbe". */
export function withUmlauts(text: string): string {
  return text.replace(/(?<![aeq])([aou])e/gi, '$1\u0308').normalize();
}

function replacing(text: string, letters: Record<string, string>): string {
  return text.replace(/[\xc0-\u024f]/g, (letter) => {
    const plain = letters[letter.toLowerCase()] ?? letter;
    return letter === letter.toLowerCase() ? plain : plain[0]!.toUpperCase() + plain.slice(1);
  });
}
