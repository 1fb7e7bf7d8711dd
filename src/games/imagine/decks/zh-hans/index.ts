import type { Deck } from '../../../../engine/cards.ts';
import type { Enigma } from '../../public/cards.ts';
import { buildDeck } from '../rows.ts';
import { ANIMALS } from './animals.ts';
import { FESTIVALS } from './festivals.ts';
import { FOOD } from './food.ts';
import { JOBS } from './jobs.ts';
import { NATURE } from './nature.ts';
import { OBJECTS } from './objects.ts';
import { SCARY_THINGS } from './scary-things.ts';
import { SPORT_AND_PLAY } from './sport-and-play.ts';
import { TRANSPORT_AND_PLACES } from './transport-and-places.ts';

export const ZH_HANS_DECK: Deck<Enigma> = buildDeck({ name: 'imagine', title: '基础题库', language: 'zh-Hans' }, [
  OBJECTS,
  ANIMALS,
  FOOD,
  JOBS,
  SPORT_AND_PLAY,
  NATURE,
  FESTIVALS,
  TRANSPORT_AND_PLACES,
  SCARY_THINGS,
]);
