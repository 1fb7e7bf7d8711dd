import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cleanCode } from '../../src/protocol/code.ts';
import { diff, patched } from '../../src/protocol/patch.ts';

const overTheWire = (value) => JSON.parse(JSON.stringify(value));

// Few keys, so that two random values often share a shape and the patch has to reach inside them.
const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 4 },
    fc.constantFrom(null, 0, 1, '', 'a', false),
    fc.array(tie('value'), { maxLength: 4 }),
    fc.dictionary(fc.constantFrom('c', 'n', 'x', 'length'), fc.option(tie('value'), { nil: undefined })),
  ),
}));

test('a patch sent as JSON turns any view into any other', () => {
  fc.assert(
    fc.property(value, value, (before, after) => {
      const patch = diff(before, after);
      expect(patch ? patched(overTheWire(before), overTheWire(patch)) : overTheWire(before)).toEqual(
        overTheWire(after),
      );
    }),
    { seed: 1, numRuns: 3000 },
  );
});

test('one more passage costs the same in a long story, and the earlier ones stay the same objects', () => {
  const passages = Array.from({ length: 400 }, (_, n) => ({ text: `第${n}段` }));
  const patch = diff({ passages }, { passages: [...passages, { text: '却说' }] })!;
  expect(JSON.stringify(patch).length).toBeLessThan(70);
  expect((patched({ passages }, patch) as any).passages[399]).toBe(passages[399]);
});

test.each(['k7mxa', 'Ｋ７ｍＸＡ', ' K7 MXA ', 'K7-MXA'])('the room code may be typed as "%s"', (typed) => {
  expect(cleanCode(typed)).toBe('K7MXA');
});
