import type { DeckRows } from '../../rows.ts';
import { endings } from './endings.ts';
import { jianghu } from './jianghu.ts';
import { maxims } from './maxims.ts';
import { openings } from './openings.ts';
import { twists } from './twists.ts';

/** 儿女情长: two people and what goes unsaid. No card gives them a gender or makes them lovers. */
export const ROMANCE: DeckRows = { openings, jianghu, twists, maxims, endings };
