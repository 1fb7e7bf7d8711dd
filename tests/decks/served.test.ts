import { spawnSync } from 'node:child_process';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { DECK_LIMITS } from '../../src/protocol/decks.ts';
import { TestClient } from '../support/client.ts';
import { CLI, TestServer } from '../support/server.ts';
import { FIXTURES } from './workbook.ts';

describe('weilu deck', () => {
  const run = (...args: string[]) => spawnSync(process.execPath, [CLI, 'deck', ...args], { encoding: 'utf8' });

  test('lists and exports the built-in decks', () => {
    expect(JSON.parse(run('list', '--json').stdout)).toContainEqual({
      name: 'imagine',
      game: 'imagine',
      language: 'zh-Hans',
    });
    expect(JSON.parse(run('export', 'huashuo', '--json').stdout)[0]).toEqual({
      kind: 'opening',
      text: expect.any(String),
    });
    expect(run('export', 'nothing')).toMatchObject({ status: 1, stderr: expect.stringContaining('no deck "nothing"') });
  });

  test('checks a file, and exits with 1 on a problem', () => {
    const sound = run('check', `${FIXTURES}excel-gbk.csv`, '--json');
    expect([sound.status, JSON.parse(sound.stdout).cards.length]).toEqual([0, 5]);
    const misread = run('check', `${FIXTURES}excel-gbk.csv`, '--json', '--encoding', 'utf-8');
    expect([misread.status, JSON.parse(misread.stdout)]).toEqual([
      1,
      { cards: [], problems: [{ row: 1, message: expect.stringContaining('No header') }] },
    ]);
  });

  test('tries guesses as the game judges them', () => {
    expect(run('try', `${FIXTURES}clean.csv`, '腳踏車', '熊', '是零零七吗').stdout).toBe('自行车\n-\n007\n');
  });
});

describe('a kept deck', () => {
  let server: TestServer;
  beforeAll(async () => {
    server = await TestServer.start();
  });
  afterAll(async () => {
    await server.stop();
    expect(server.errors).toEqual([]);
  });

  async function post(client: TestClient, path: string, body: string): Promise<any> {
    const headers = { authorization: `Bearer ${client.token}`, 'content-type': 'application/octet-stream' };
    return (await fetch(`${server.url}/api/${path}`, { method: 'POST', headers, body })).json();
  }
  const save = (client: TestClient, rows: object[]) =>
    post(
      client,
      'decks',
      JSON.stringify({ game: 'imagine', kind: 'enigma', title: '发财/龙', language: 'zh-Hans', rows }),
    );

  test('is shared by its id, never converted, and deleted only by its owner while a game goes on', async () => {
    const party = await TestClient.party(server.url, 3);
    const [host, guest] = party as [TestClient, TestClient];
    const { rows } = await post(host, 'decks/read', '头发\n龙舟\n头发');
    const { name, counts } = await save(host, [...rows, { row: 9, cells: { text: '猫', printed: 'true' } }]);
    expect(counts).toEqual({ enigma: 2 });
    expect([await host.api('my-decks'), await guest.api('my-decks')]).toMatchObject([[{ name }], []]);

    const shown = await fetch(`${server.url}/api/decks/${name}`, { headers: { 'accept-language': 'zh-Hant' } });
    const { title, cards }: any = await shown.json();
    expect([title, cards[0]]).toEqual([
      '发财/龙',
      { id: expect.stringMatching(/^own-/), kind: 'enigma', text: '头发' },
    ]);
    const exported = await fetch(`${server.url}/api/decks/${name}/deck.csv`);
    expect(exported.headers.get('content-disposition')).toContain(encodeURIComponent('发财_龙.csv'));
    expect(await exported.text()).toMatch(/^牌类,谜底.*\r\n谜题,头发/);

    await host.must({ type: 'choose-decks', language: 'zh-Hans', decks: [name] });
    await host.must({ type: 'start', after: null, sequel: false });
    expect(await guest.api(`decks/${name}`, undefined, 'DELETE')).toEqual({ refused: 'not-found' });
    expect(await host.api(`decks/${name}`, undefined, 'DELETE')).toEqual({});
    await server.restart();
    expect(await guest.api(`decks/${name}`)).toEqual({ refused: 'not-found' });
    for (const client of party) await client.connect();
    await host.until(() => party.some((client) => /头发|龙舟/.test(JSON.stringify(client.view))));
    for (const client of party) client.close();
  });

  test('holds the most cards allowed, and nothing larger', async () => {
    const client = new TestClient(server.url);
    const rows = Array.from({ length: DECK_LIMITS.cards }, (_, row) => ({
      row,
      cells: { text: `猫${row}`, gloss: '喵'.repeat(80) },
    }));
    expect((await save(client, rows)).counts).toEqual({ enigma: DECK_LIMITS.cards });
    expect(await save(client, [...rows, rows[0]!])).toEqual({ refused: 'bad-request' });
    expect(await post(client, 'decks/read', 'a'.repeat(DECK_LIMITS.bytes + 1))).toEqual({ refused: 'too-large' });
  });
});
