import type { Deck } from '../../../../engine/cards.ts';
import type { Enigma } from '../../public/cards.ts';
import { buildDeck } from '../rows.ts';
import { ANIMALS } from './animals.ts';
import { CHARACTERS } from './characters.ts';
import { DAILY_SCENES } from './daily-scenes.ts';
import { FESTIVALS } from './festivals.ts';
import { FILMS } from './films.ts';
import { FOOD } from './food.ts';
import { IDIOMS } from './idioms.ts';
import { JOBS } from './jobs.ts';
import { LANDMARKS } from './landmarks.ts';
import { MYTHS } from './myths.ts';
import { NATURE } from './nature.ts';
import { OBJECTS } from './objects.ts';
import { SAYINGS } from './sayings.ts';
import { SCARY_THINGS } from './scary-things.ts';
import { SPORT_AND_PLAY } from './sport-and-play.ts';
import { TRANSPORT_AND_PLACES } from './transport-and-places.ts';
import { VERSE } from './verse.ts';

export const ZH_HANS_DECK: Deck<Enigma> = buildDeck({ name: 'imagine', title: '基础题库', language: 'zh-Hans' }, [
  IDIOMS,
  OBJECTS,
  ANIMALS,
  DAILY_SCENES,
  FOOD,
  JOBS,
  SPORT_AND_PLAY,
  MYTHS,
  VERSE,
  NATURE,
  CHARACTERS,
  FILMS,
  LANDMARKS,
  SAYINGS,
  FESTIVALS,
  TRANSPORT_AND_PLACES,
  SCARY_THINGS,
]);
