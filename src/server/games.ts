import { huashuoBox } from '../games/huashuo/box.ts';
import { imagineBox } from '../games/imagine/box.ts';
import { Catalog } from '../room/catalog.ts';

export const catalog = new Catalog([imagineBox, huashuoBox]);
