import type { DeckRows } from '../../rows.ts';
import { characters } from './characters.ts';
import { endings } from './endings.ts';
import { jianghu } from './jianghu.ts';
import { maxims } from './maxims.ts';
import { openings } from './openings.ts';
import { twists } from './twists.ts';

/** 江湖本传: enough on its own for every mode. */
export const BASE: DeckRows = { openings, characters, jianghu, twists, maxims, endings };
