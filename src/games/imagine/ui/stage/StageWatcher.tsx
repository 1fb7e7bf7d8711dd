import { type ReactNode, useEffect, useEffectEvent, useRef } from 'react';
import { Smoother } from '../../stage/smoother.ts';
import { LightTable } from './LightTable.tsx';

export interface StageWatcherProps {
  /** Keep it the same function for a whole turn: a new one starts an empty stage. */
  subscribe(listener: (frame: string) => void): () => void;
  /** The server's clock. */
  now(): number;
}

export function StageWatcher({ subscribe, now }: StageWatcherProps): ReactNode {
  const smoother = useRef<Smoother>(null);
  const receive = useEffectEvent((frame: string): void => smoother.current?.receive(frame, now()));
  useEffect(() => {
    smoother.current = new Smoother();
    return subscribe((frame) => receive(frame));
  }, [subscribe]);
  return <LightTable show={() => smoother.current?.show(now()) ?? { time: 0, scene: [] }} />;
}
