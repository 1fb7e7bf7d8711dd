import { analyse } from 'chardet';
import { ENCODINGS, type Encoding } from '../protocol/decks.ts';

/** chardet takes seconds over megabytes, and is sure long before. */
const SAMPLE_BYTES = 64 * 1024;
const SURE = 40;
/** Any bytes at all are Western text, so it ranks below the 10 that chardet gives a short text that merely fits. */
const WESTERN_AT_MOST = 9;

export interface Decoded {
  readonly text: string;
  readonly encoding: Encoding;
  readonly inDoubt: boolean;
}

function decodeAs(bytes: Uint8Array, encoding: Encoding): string {
  const decoder = new TextDecoder(encoding);
  // Without `stream`, Node 20 reads windows-1252 as Latin-1 and loses curly quotes and dashes.
  return decoder.decode(bytes, { stream: true }) + decoder.decode();
}

export function decode(bytes: Uint8Array, chosen?: Encoding): Decoded {
  if (chosen) return { text: decodeAs(bytes, chosen), encoding: chosen, inDoubt: false };
  const matches = analyse(bytes.subarray(0, SAMPLE_BYTES));
  const [best, next] = ENCODINGS.flatMap((encoding) => {
    const isWestern = encoding === 'windows-1252';
    const match = matches.find(({ name }) => name.toLowerCase() === encoding || (isWestern && name === 'ISO-8859-1'));
    return match ? [{ encoding, score: Math.min(match.confidence, isWestern ? WESTERN_AT_MOST : 100), match }] : [];
  }).sort((a, b) => b.score - a.score);

  const encoding = best?.encoding ?? 'utf-8';
  const text = decodeAs(bytes, encoding);
  const isSure = best && (next ? best.score >= SURE && best.score > next.score : best.match === matches[0]);
  // Plain ASCII reads the same whatever is chosen.
  return { text, encoding, inDoubt: !isSure && /[^\t-~]/.test(text) };
}
