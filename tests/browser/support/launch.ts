import { findBrowser } from '../../../scripts/find-browser.mjs';

/** Mapped to loopback inside the browser. Unlike localhost it is no secure context, just like a LAN address. */
export const TEST_HOST = 'weilu.test';

export const LAUNCH = {
  executablePath: findBrowser(),
  args: [
    `--host-resolver-rules=MAP ${TEST_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`,
    '--no-proxy-server',
    '--disable-quic',
  ],
};
