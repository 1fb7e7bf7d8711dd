/** The longest live frame, in characters. */
export const FRAME_LIMIT = 8000;

const TAKE_MARKS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789';

/** A frame's first character names its take, so that one sent late is not drawn into the next turn. */
export function takeMark(take: number): string {
  return TAKE_MARKS.charAt(take % TAKE_MARKS.length);
}
