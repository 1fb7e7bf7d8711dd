import { createRequire } from 'node:module';
import { createCanvas, GlobalFonts } from '@napi-rs/canvas';

const FILES = {
  'Weilu Text': '@fontsource/lxgw-wenkai/files/lxgw-wenkai-latin-500-normal.woff',
  'Weilu Emoji': '@fontsource/noto-color-emoji/files/noto-color-emoji-emoji-400-normal.woff2',
};

for (const [family, file] of Object.entries(FILES)) {
  GlobalFonts.registerFromPath(createRequire(import.meta.url).resolve(file), family);
}

export function fontOf(size: number): string {
  return `${size}px "Weilu Text", "Weilu Emoji"`;
}

const RULER_SIZE = 100;
const WIDTHS_REMEMBERED = 20_000;
const ruler = createCanvas(1, 1).getContext('2d');
ruler.font = fontOf(RULER_SIZE);
const widths = new Map<string, number>();

export function widthOf(text: string, size: number): number {
  if (widths.size > WIDTHS_REMEMBERED) widths.clear();
  const width = widths.get(text) ?? ruler.measureText(text).width;
  widths.set(text, width);
  return (width * size) / RULER_SIZE;
}
