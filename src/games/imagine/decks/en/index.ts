import type { Deck } from '../../../../engine/cards.ts';
import type { Enigma } from '../../public/cards.ts';
import { buildDeck } from '../rows.ts';
import { ANIMALS } from './animals.ts';
import { EVERYDAY } from './everyday.ts';
import { FILMS } from './films.ts';
import { FOOD } from './food.ts';
import { JOBS } from './jobs.ts';
import { NATURE } from './nature.ts';
import { OBJECTS } from './objects.ts';
import { SAYINGS } from './sayings.ts';
import { SCARY } from './scary.ts';
import { SPORT } from './sport.ts';
import { TALES } from './tales.ts';
import { TRAVEL } from './travel.ts';

export const EN_DECK: Deck<Enigma> = buildDeck({ name: 'imagine-en', title: 'English enigmas', language: 'en' }, [
  ANIMALS,
  FOOD,
  OBJECTS,
  SPORT,
  JOBS,
  EVERYDAY,
  NATURE,
  TRAVEL,
  TALES,
  FILMS,
  SCARY,
  SAYINGS,
]);
