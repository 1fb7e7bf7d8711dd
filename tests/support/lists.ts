export const ids = (items) => items.map((item) => item.id);

export const repeats = (values: readonly unknown[]) => values.filter((value, at) => values.indexOf(value) !== at);

export function tally(values: readonly unknown[]) {
  const counts: Record<string, number> = {};
  for (const value of values) counts[String(value)] = (counts[String(value)] ?? 0) + 1;
  return counts;
}
