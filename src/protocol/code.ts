/** No 0, 1, I, L or O, and none of the pairs that a TV font blurs: 2 and Z, 5 and S, 8 and B, U and V. */
export const CODE_ALPHABET = '34679ACDEFGHJKMNPQRTWXY';
export const CODE_LENGTH = 5;

/** A code as people type it: any case or width, with spaces or dashes. */
export function cleanCode(typed: string): string {
  return typed
    .normalize('NFKC')
    .toUpperCase()
    .replace(/[^0-9A-Z]/g, '');
}
