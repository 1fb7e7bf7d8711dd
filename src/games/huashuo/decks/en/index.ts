import type { Edition } from '../edition.ts';
import { BASE_JIANGHU } from './base-jianghu.ts';
import { BASE_TALES } from './base-tales.ts';
import { ROMANCE } from './romance.ts';
import { STRANGE } from './strange.ts';

export const ENGLISH: Edition = { ...BASE_TALES, ...BASE_JIANGHU, ...ROMANCE, ...STRANGE };
