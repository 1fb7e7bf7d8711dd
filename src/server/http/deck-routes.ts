import { Router } from 'express';
import { refOf } from '../../room/catalog.ts';
import { builtInDecks, findDeck } from '../library.ts';
import type { Node } from '../node.ts';
import { inScript } from '../script.ts';
import { found, idIn, languageOf } from './asker.ts';

export function deckRoutes(node: Node): Router {
  return Router()
    .get('/decks', (request, response) => {
      const decks = builtInDecks(node).map(({ box, deck }) => ({
        ...refOf(box, deck),
        game: box.id,
        language: deck.language,
      }));
      response.json(inScript(languageOf(request), decks));
    })
    .get('/decks/:id', async (request, response) => {
      const { box, deck } = found(await findDeck(node, idIn(request)));
      const { title } = inScript(languageOf(request), refOf(box, deck));
      response.json({ ...deck, title, cards: inScript(languageOf(request), deck.cards) });
    });
}
