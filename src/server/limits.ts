/** What one node allows. A room's own limits are in `ROOM_LIMITS`, and each game states those on its texts. */
export const LIMITS = {
  messageBytes: 64 * 1024,
  requestBytes: 1024 * 1024,
  /** For each socket. */
  commandsPerSecond: 40,
  framesPerSecond: 150,
  socketsPerRoom: 200,
  roomsInMemory: 20_000,
  recordsPerRoom: 200_000,
  recordingChars: 1_000_000,
  /** For each address; a whole party shares one. */
  wrongCodesPerMinute: 30,
  roomsPerHour: 600,
  requestsPerMinute: 3000,
} as const;
