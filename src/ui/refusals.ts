import { useKitWords } from './kit.words.ts';

/** Puts a refusal code into words, trying a game's own table first. */
export function useExplain(own: Readonly<Record<string, string>> = {}): (code: string) => string {
  const words = useKitWords();
  const common: Readonly<Record<string, string>> = words.refusals;
  return (code: string): string => own[code] ?? common[code] ?? words.refused;
}
