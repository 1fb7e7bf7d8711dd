import { standard } from '../../src/games/huashuo/rules/standard/game.ts';
import { sqlite } from '../support/operator.ts';
import { expect, test } from './support/house.ts';
import { ask, button, composer, open, pass, seedWhere, setUp, story } from './support/huashuo.ts';

const PASSAGE = '那一夜雨下得很大，客栈只剩最后一间房。';

test.use({ serverOptions: { seed: seedWhere(standard, 3, {}, (table) => table.view('A').openings) } });

test('when the store refuses a passage, its teller is told, keeps the text, and sends it later', async ({ house }) => {
  const { pages } = await house.party(['阿杰', '小雨', '老陈']);
  const [teller, listener] = [pages[0]!, pages[1]!];
  await setUp(teller);
  await button(teller, '开始游戏').click();
  await open(teller);
  await composer(teller).fill(PASSAGE);

  sqlite(house.server, "create trigger full before insert on log begin select raise(abort, 'disk full'); end");
  await pass(teller);
  await ask(teller);
  await expect(teller.getByText('服务器暂时存不了').first()).toBeVisible();
  await teller.reload();
  await expect(composer(teller)).toHaveValue(PASSAGE);

  sqlite(house.server, 'drop trigger full');
  await pass(teller);
  await ask(teller);
  await expect(composer(listener)).toBeVisible();
  await expect(story(listener).getByText(PASSAGE)).toHaveCount(1);
  // These errors were asked for. Any other still fails the test.
  house.server.log = house.server.log.replace(/.*disk full.*\n/g, '');
});
