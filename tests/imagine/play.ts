import { imagine } from '../../src/games/imagine/rules/game.ts';
import { TestTable } from '../support/table.ts';

/** Answers are 谜0, 谜1…; every third row is easy and suits a child. */
export function deckOf(count = 160, name = 'base') {
  const cards = Array.from({ length: count }, (_, n) => ({
    id: `${name}-${n}`,
    kind: 'enigma',
    printed: true,
    text: `谜${n}`,
    category: `类${n}`,
    aliases: [`别名${n}`],
    recipe: ['line', 'ring'],
    difficulty: n % 3 === 0 ? 'easy' : 'medium',
    audience: n % 2 === 0 ? ['child'] : [],
  }));
  return { name, title: '基础牌', language: 'zh-Hans', cards };
}

export function ownDeck(...texts) {
  const cards = texts.map((text, n) => ({ id: `own-${n}`, kind: 'enigma', text }));
  return { name: 'own', title: '我家的梗', language: 'zh-Hans', cards };
}

/** A table at which A presents first, with short cuts through the steps of a turn. */
export class ImagineTable extends TestTable {
  constructor(seats = 3, options = {}, more = {}) {
    super(imagine, { seats, decks: [deckOf()], options: { first: 'A', ...options }, ...more });
  }

  get open() {
    return this.view(null);
  }

  get presenter() {
    return this.open.turn.presenter;
  }

  get answer() {
    return this.view(this.presenter).turn.secret.enigma.text;
  }

  get scores() {
    return Object.fromEntries(this.open.players.map(({ seat, score }) => [seat, score]));
  }

  get last() {
    return this.open.turns.at(-1);
  }

  attempt(seat, type, fields = {}) {
    return this.try(seat, { type, turn: this.open.number, ...fields });
  }

  move(seat, type, fields = {}) {
    return this.do(seat, { type, turn: this.open.number, ...fields });
  }

  vote(seats, motion, agree = true) {
    for (const seat of seats) this.move(seat, 'vote', { motion, agree });
    return this;
  }

  guess(seat, text = this.answer) {
    return this.move(seat, 'guess', { text });
  }

  /** From the start of a turn to the announced category. */
  ready() {
    const { step, caller } = this.open.turn;
    if (step === 'inventing') {
      return this.move(this.presenter, 'invent', { answer: `自拟${this.open.number}`, category: '电影' });
    }
    if (step === 'calling') this.move(caller, 'call', { row: 0 });
    return this.move(this.presenter, 'choose-row', { row: this.open.turn.called ?? 0 });
  }

  perform() {
    return this.ready().move(this.presenter, 'place');
  }

  next() {
    return this.move(this.seats[0].id, 'next');
  }

  /** One whole turn for each entry: the seats that solve it, or '' for giving up. Returns who presented. */
  turns(...solvers) {
    let presenters = '';
    for (const seats of solvers) {
      presenters += this.presenter;
      this.perform();
      for (const seat of seats) this.guess(seat);
      if (seats === '') this.move(this.presenter, 'give-up');
      this.wait(3000).next();
    }
    return presenters;
  }
}
