import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { seeded } from '../../src/engine/random.ts';
import { openDatabase } from '../../src/store/database.ts';
import { storeSuite } from '../store/store-suite.ts';
import { TestClient } from '../support/client.ts';
import { Ledger, startGame } from '../support/ledger.ts';
import { metric, scratchFolder, weilu } from '../support/operator.ts';
import { TestServer } from '../support/server.ts';
import { freePort, Postgres, query } from './support/services.ts';

let postgres: Postgres;
beforeAll(async () => {
  postgres = await Postgres.create();
});
afterAll(() => postgres?.remove());

storeSuite('PostgreSQL', async () => ({ data: '', databaseUrl: await postgres.newDatabase() }));

test('nodes that migrate an empty database at once all start, and migrate it once', async () => {
  for (let round = 0; round < 3; round++) {
    const databaseUrl = await postgres.newDatabase();
    // Each has a pool of its own, and in one process they start closer together than processes could.
    const nodes = await Promise.all(Array.from({ length: 6 }, () => openDatabase({ data: '', databaseUrl }, () => {})));
    await Promise.all(nodes.map((db) => db.destroy()));
    expect(await query(databaseUrl, "select from kysely_migration where name = '0001-tables'")).toHaveLength(1);
  }
});

test('a backup of a live SQLite server goes on as the same story on PostgreSQL', async () => {
  const family = await TestServer.start();
  onTestFinished(() => family.stop());
  const clients = await startGame(await TestClient.party(family.url, 3, { game: 'huashuo-standard' }));
  onTestFinished(() => clients.forEach((client) => void client.close()));
  const ledger = new Ledger();
  await ledger.playOn(clients, seeded(1), () => ledger.acknowledged.length >= 6);
  const file = `${scratchFolder(onTestFinished)}/weilu.backup`;
  expect(await weilu('backup', file, '--data', family.data)).toMatchObject({ status: 0 });
  const hands = clients.map(({ view }) => view.me.hand);

  const flags = ['--database-url', await postgres.newDatabase()];
  expect(await weilu('restore', file, ...flags)).toMatchObject({ status: 0 });
  const community = await TestServer.start({ flags });
  onTestFinished(() => community.stop());
  for (const client of clients) await Object.assign(client, { url: community.url }).connect();
  expect(clients.map(({ view }) => view.me.hand)).toEqual(hands);
  await ledger.playOn(clients, seeded(2), () => ledger.acknowledged.length >= 12);
  ledger.audit((await query(flags[1]!, 'select command_id from log')).map((row) => row.command_id));
  expect(community.errors).toEqual([]);
});

test('a database that is missing or read-only gives one line, without its password', async () => {
  const url = await postgres.newDatabase();
  await (await openDatabase({ data: '', databaseUrl: url }, () => {})).destroy();
  await query(url, `alter database ${url.split('/').at(-1)} set default_transaction_read_only = on`);
  for (const [address, cause] of [
    [url, 'read-only'],
    [`${url}missing`, 'does not exist'],
  ]) {
    const secret = address!.replace('weilu@', 'weilu:sesame@');
    const { status, stderr } = await weilu('--host', '127.0.0.1', '--port', '0', '--database-url', secret);
    expect(status).toBe(1);
    expect(stderr).toMatch(new RegExp(`^weilu: cannot open the database .*${cause}.*\n$`));
    expect(stderr).not.toContain('sesame');
  }
});

test('a node starts, plays and stops while Redis cannot be reached, and says so', async () => {
  const redisUrl = `redis://:sesame@127.0.0.1:${await freePort()}`;
  const node = await TestServer.start({
    flags: ['--database-url', await postgres.newDatabase(), '--redis-url', redisUrl],
  });
  onTestFinished(() => node.stop());
  const clients = await startGame(await TestClient.party(node.url, 3));
  onTestFinished(() => clients.forEach((client) => void client.close()));
  expect(await metric(node, 'weilu_redis_up')).toBe(0);
  await node.kill('SIGTERM');
  expect(node.process.exitCode).toBe(0);
  expect(node.log).toContain('Redis is unreachable');
  expect(node.log).not.toContain('sesame');
});
