// Preloaded into a test server, so that its deals follow `seeded(SEED)` exactly as a TestTable's do.
import crypto from 'node:crypto';
import { syncBuiltinESMExports } from 'node:module';
import { seeded } from '../../dist/engine/random.js';

const random = seeded(Number(process.env.SEED));
crypto.randomInt = (bound) => Math.floor(random() * bound);
syncBuiltinESMExports();
