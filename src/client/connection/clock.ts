/** The server's time, from round trips, so that a phone whose own clock is wrong still counts down with the rest. */
export class ServerClock {
  private offset: number | null = null;

  readonly now = (): number => Date.now() + (this.offset ?? 0);

  /** A first guess, from a message that took an unknown time to arrive. */
  guess(serverTime: number): void {
    this.offset ??= serverTime - Date.now();
  }

  /** The server read `serverTime` between `askedAt` and now. The clock moves only as far as that proves it wrong. */
  correct(askedAt: number, serverTime: number): void {
    const [least, most] = [serverTime - Date.now(), serverTime - askedAt];
    this.offset = Math.min(Math.max(this.offset ?? least, least), most);
  }
}
