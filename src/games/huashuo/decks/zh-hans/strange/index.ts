import type { DeckRows } from '../../rows.ts';
import { endings } from './endings.ts';
import { jianghu } from './jianghu.ts';
import { openings } from './openings.ts';
import { twists } from './twists.ts';

/** 幽镜志怪: uncanny things reported in a level voice. It has no maxims, because independent stories use none. */
export const STRANGE: DeckRows = { openings, jianghu, twists, endings };
