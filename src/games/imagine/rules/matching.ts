import { Converter } from 'opencc-js/t2cn';
import { pinyin } from 'pinyin-pro';
import pluralize from 'pluralize';
import type { Enigma } from '../public/cards.ts';

const SCRIPTS = ['t', 'tw', 'twp', 'hk', 'hkp'] as const;
const CACHE_SIZE = 10_000;
const HAN = /\p{Script=Han}/u;
const ARTICLES = new Set(['a', 'an', 'the']);

// 吧 and its like unwrap only after an opening, because 酒吧 is not 酒.
const OPENINGS = /^(?:是不是|会不会是|难道是|应该是|我猜是|我猜|答案是|这是|是)(.+)$/u;
const PARTICLES = /[吗嘛么吧呢啊呀]$/u;
const ENGLISH_OPENING = /^\W*(?:is it|is that|is this|are they|it['’]?s|it is)\s+/i;

let converters: ((text: string) => string)[] | undefined;
const cache = new Map<string, ReadonlySet<string>>();

/** Words without width, case, accents or punctuation. Symbols count only where there is nothing else, as in 🐼. */
function wordsOf(text: string): string[] {
  const plain = text
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]|\p{Default_Ignorable_Code_Point}|['’]/gu, '')
    .normalize('NFKC')
    // OpenCC writes 黄果树 with this variant, and has no way back from it.
    .replaceAll('菓', '果')
    .toLowerCase();
  return plain.match(/[\p{L}\p{N}\p{M}]+\+*/gu) ?? plain.match(/\p{So}/gu) ?? [];
}

function spell(words: readonly string[]): string[] {
  const whole = words.join('');
  if (HAN.test(whole)) {
    converters ??= SCRIPTS.map((from) => Converter({ from, to: 'cn' }));
    return [whole, ...converters.map((convert) => convert(whole))];
  }
  const nouns = words.filter((word, place) => !ARTICLES.has(word) || place === words.length - 1);
  return [whole, nouns.join(''), nouns.map((word) => pluralize.singular(word)).join('')];
}

/** Every way to read a text. One fold alone would spoil right answers: from Taiwan's usage, 程序 becomes 进程. */
function formsOf(text: string): ReadonlySet<string> {
  const known = cache.get(text);
  if (known) return known;
  if (cache.size >= CACHE_SIZE) cache.clear();
  const forms = new Set(spell(wordsOf(text)).filter(Boolean));
  cache.set(text, forms);
  return forms;
}

function unwrapped(form: string): string[] {
  const opened = OPENINGS.exec(form)?.[1];
  return [form, form.replace(/吗$/u, ''), ...(opened ? [opened, opened.replace(PARTICLES, '')] : [])];
}

function readingsOf(guess: string): string[] {
  return [...formsOf(guess), ...formsOf(guess.replace(ENGLISH_OPENING, ''))].flatMap(unwrapped);
}

function namesOf(enigma: Enigma): string[] {
  return [enigma.text, ...(enigma.aliases ?? [])];
}

export function hasWords(text: string): boolean {
  return wordsOf(text).length > 0;
}

/** Whether two guesses say the same thing. */
export function sameGuess(one: string, other: string): boolean {
  const readings = new Set(readingsOf(one));
  return readingsOf(other).some((reading) => readings.has(reading));
}

/** Whether a guess is the answer or an alias. A part of it, a like sound or a slip of one character never is. */
export function solves(guess: string, enigma: Enigma): boolean {
  const readings = readingsOf(guess);
  return namesOf(enigma).some((name) => {
    const forms = formsOf(name);
    return readings.some((reading) => forms.has(reading));
  });
}

/** Chinese is compared by characters, and other writing by pairs of letters. */
function piecesOf(form: string): Set<string> {
  const letters = Array.from(form);
  return new Set(HAN.test(form) ? letters : letters.slice(1).map((letter, place) => letters[place] + letter));
}

function resembles(guess: string, name: string): boolean {
  const [mine, theirs] = [piecesOf(guess), piecesOf(name)];
  const shared = [...mine].filter((piece) => theirs.has(piece)).length;
  if (shared > 0 && (shared === Math.min(mine.size, theirs.size) || 4 * shared >= mine.size + theirs.size)) return true;
  const sound = (text: string): string => pinyin(text, { toneType: 'none', separator: '' });
  return HAN.test(name) && sound(guess) === sound(name);
}

/** A wrong guess worth the presenter's look: part of the answer, much the same characters, or the same sound. */
export function isClose(guess: string, enigma: Enigma): boolean {
  const names = new Set(namesOf(enigma).flatMap((name) => [...formsOf(name)]));
  return [...new Set(readingsOf(guess))].some((reading) => [...names].some((name) => resembles(reading, name)));
}

/** The children's hint: characters or letters, without spaces and punctuation. */
export function lengthOf(answer: string): number {
  return Array.from(wordsOf(answer).join('')).length;
}
