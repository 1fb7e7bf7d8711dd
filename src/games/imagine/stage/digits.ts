import { clamp } from './geometry.ts';

const DIGITS = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz-_';

/** How a quantity is stored: `width` base-64 digits that count steps up from `least`. */
export interface Scale {
  readonly width: number;
  readonly least: number;
  readonly stepsPerUnit: number;
  readonly most: number;
}

export function scale(width: number, least: number, most: number, stepsPerUnit = 1): Scale {
  return { width, least, most, stepsPerUnit };
}

export function write(value: number, { width, least, most, stepsPerUnit }: Scale): string {
  let steps = Math.round((clamp(value, least, most) - least) * stepsPerUnit);
  let digits = '';
  for (let place = 0; place < width; place++) {
    digits = DIGITS.charAt(steps % 64) + digits;
    steps = Math.floor(steps / 64);
  }
  return digits;
}

export class Reader {
  private at = 0;
  private readonly text: string;

  constructor(text: string) {
    this.text = text;
  }

  get done(): boolean {
    return this.at >= this.text.length;
  }

  /** Steps over `marker` if it comes next. */
  has(marker: string): boolean {
    if (this.text[this.at] !== marker) return false;
    this.at++;
    return true;
  }

  read({ width, least, most, stepsPerUnit }: Scale): number {
    let steps = 0;
    for (let place = 0; place < width; place++) steps = steps * 64 + DIGITS.indexOf(this.text.charAt(this.at++));
    return Math.min(most, (steps + least * stepsPerUnit) / stepsPerUnit);
  }
}
