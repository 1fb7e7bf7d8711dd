/** The names of a keepsake's files, or the share of it that is made: null while it waits for its turn. */
export type KeepsakeStatus = { readonly names: readonly string[] } | { readonly progress: number | null };
