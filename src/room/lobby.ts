import type { Deck, DeckLanguage } from '../engine/cards.ts';
import { accept, type Decision, refuse } from '../engine/decision.ts';
import { baseDeck, type Catalog, refOf } from './catalog.ts';
import type { RoomEvent } from './events.ts';
import type { LobbyView } from './public.ts';
import { type Lobby, type RoomState, seatsOf } from './state.ts';

/** The lobby after choosing a game. Decks stay when the box does, and a series when the game does. */
export function withGame(catalog: Catalog, lobby: Lobby, game: string, options: unknown): Lobby | { refused: string } {
  const listing = catalog.find(game);
  if (!listing) return refuse('no-such-game');
  const parsed = listing.rules.options.safeParse(options ?? {});
  if (!parsed.success) return refuse('bad-request');
  const { box } = listing;
  return {
    game,
    options: parsed.data,
    language: lobby.language,
    decks: catalog.find(lobby.game)?.box === box ? lobby.decks : [refOf(box, baseDeck(box, lobby.language))],
    series: lobby.game === game ? lobby.series : null,
  };
}

export function chooseDecks(
  catalog: Catalog,
  lobby: Lobby,
  language: DeckLanguage,
  decks: readonly Deck[],
): Decision<RoomEvent> {
  const { box } = catalog.stored(lobby.game);
  return accept({ type: 'lobby-changed', lobby: { ...lobby, language, decks: decks.map((deck) => refOf(box, deck)) } });
}

export function lobbyView(catalog: Catalog, room: RoomState): LobbyView {
  const { game, language, decks, series } = room.lobby;
  const { box, rules } = catalog.stored(game);
  // Parsed again, so that house rules which a later release adds get their defaults.
  const options = rules.options.parse(room.lobby.options);
  const seats = seatsOf(room).length;
  const shortfalls = Object.entries(rules.needs(options, seats))
    .map(([kind, need]) => ({ kind, need, have: decks.reduce((sum, deck) => sum + (deck.counts[kind] ?? 0), 0) }))
    .filter(({ need, have }) => have < need);
  const blocker = rules.checkSeats(options, seats) ?? (shortfalls.length > 0 ? 'deck-too-small' : null);
  return { box: box.id, game, options, language, decks, series, blocker, shortfalls };
}
