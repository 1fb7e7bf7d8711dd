import { type ReactNode, useEffect, useMemo, useRef, useState } from 'react';
import type { Moment } from '../../stage/frames.ts';
import { playback } from '../../stage/playback.ts';
import { LightTable } from './LightTable.tsx';
import styles from './StageReplay.module.css';
import { useStageWords } from './stage.words.ts';
import { ToolIcon } from './ToolIcon.tsx';

const SLIDER_STEP = 100;
/** A hidden tab draws nothing, and should not find the replay over when it returns. */
const LONGEST_FRAME = 500;

export interface StageReplayProps {
  readonly frames: readonly string[];
  readonly loop?: boolean;
}

function wantsMotion(): boolean {
  return !matchMedia('(prefers-reduced-motion: reduce)').matches;
}

/** Plays a recording. With reduced motion it waits on the last scene until asked. */
export function StageReplay({ frames, loop = false }: StageReplayProps): ReactNode {
  const words = useStageWords();
  const recording = useMemo(() => playback(frames), [frames]);
  const { duration } = recording;
  const [playing, setPlaying] = useState(wantsMotion);
  const head = useRef({ elapsed: 0, drawnAt: 0 }).current;
  const slider = useRef<HTMLInputElement>(null);
  useEffect(() => {
    head.elapsed = wantsMotion() ? 0 : recording.duration;
    setPlaying(wantsMotion());
  }, [head, recording]);

  function show(): Moment {
    const now = performance.now();
    if (playing && head.drawnAt) head.elapsed += Math.min(LONGEST_FRAME, now - head.drawnAt);
    head.drawnAt = now;
    if (playing && head.elapsed >= duration) {
      head.elapsed = loop ? 0 : duration;
      if (!loop) setPlaying(false);
    }
    const position = String(Math.ceil(head.elapsed / SLIDER_STEP) * SLIDER_STEP);
    if (slider.current && slider.current.value !== position) slider.current.value = position;
    return recording.at(head.elapsed);
  }

  function toggle(): void {
    if (!playing && head.elapsed >= duration) head.elapsed = 0;
    setPlaying(!playing);
  }

  return (
    <LightTable show={show}>
      {duration > 0 && (
        <div className={styles.controls}>
          <button type="button" aria-label={playing ? words.pause : words.play} onClick={toggle}>
            <ToolIcon name={playing ? 'pause' : 'play'} />
          </button>
          <input
            ref={slider}
            type="range"
            aria-label={words.progress}
            max={Math.ceil(duration / SLIDER_STEP) * SLIDER_STEP}
            step={SLIDER_STEP}
            defaultValue={0}
            onInput={({ currentTarget }) => {
              head.elapsed = Math.min(duration, currentTarget.valueAsNumber);
              setPlaying(false);
            }}
          />
        </div>
      )}
    </LightTable>
  );
}
