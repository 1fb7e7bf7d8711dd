import { afterAll } from 'vitest';
import { scratchFolder } from '../support/operator.ts';
import { storeSuite } from './store-suite.ts';

const folder = scratchFolder(afterAll);
let stores = 0;

storeSuite('SQLite', async () => ({ data: `${folder}/${++stores}` }));
