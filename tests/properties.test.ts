import { expect, test } from 'vitest';
import { catalog } from '../src/server/games.ts';
import { type Driver, propertySuite } from './support/property-suite.ts';

const drivers = Object.values(import.meta.glob<Driver>('./**/*.driver.ts', { eager: true, import: 'default' }));

test('every game in the registry has a driver', () => {
  const games = catalog.boxes.flatMap((box) => box.games.map((game) => game.id));
  expect(drivers.map((driver) => driver.game.id).sort()).toEqual(games.sort());
});

for (const driver of drivers) propertySuite(driver);
