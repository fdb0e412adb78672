import { type PlaybackSettings, SOUND_BANKS } from '@stavelight/shared/audio';
import { Player } from '@stavelight/shared/notation';
import { output, useDevice, useServerConfig, useSession } from '@stavelight/shared/runtime';
import { type Score, type Timeline, toTimeline } from '@stavelight/shared/score';
import { useCallback, useEffect, useMemo, useState } from 'react';
import { parseSettings } from './settings/parse-settings';
import { readSettings, writeSettings } from './settings/stored-settings';
import { toPlayback } from './settings/to-playback';
import { type ViewSettings, writtenBpm } from './settings/view-settings';

/** A sheet, its player and the reader's settings: what every control of the viewer works on. */
export interface Rehearsal {
  sheetId: string;
  /** As written. */
  score: Score;
  timeline: Timeline;
  player: Player;
  settings: ViewSettings;
  playback: PlaybackSettings;
  /** The chosen tempo, or else the written one. */
  bpm: number;
  banks: { name: string; url: string }[];
  change: (changes: Partial<ViewSettings>) => void;
}

/** It keeps the score that it was first given, so give its component a new `key` for a new revision. */
export function useRehearsal(sheetId: string, loaded: Score): Rehearsal {
  const key = `${useSession(({ user }) => user?.id) ?? 'guest'} ${sheetId}`;
  const [{ score, timeline, player, opening }] = useState(() => {
    const played = toTimeline(loaded);
    const settings = parseSettings(readSettings(key), loaded, played);
    const playback = { ...toPlayback(settings, loaded, played), bank: undefined };
    return { score: loaded, timeline: played, opening: settings, player: new Player(output, played, playback) };
  });
  const [settings, setSettings] = useState(opening);
  const change = useCallback((changes: Partial<ViewSettings>) => setSettings((was) => ({ ...was, ...changes })), []);
  useEffect(() => {
    if (settings !== opening) writeSettings(key, settings);
  }, [key, settings, opening]);

  const a4Hz = useDevice((device) => device.a4Hz);
  const listed = useServerConfig()?.sound_banks;
  const banks = useMemo(() => [...SOUND_BANKS, ...(listed ?? [])], [listed]);
  // A remembered bank that the operator no longer lists must not be contacted.
  const bank = banks.find(({ url }) => url === settings.bank)?.url;
  const playback = useMemo(
    () => ({ ...toPlayback(settings, score, timeline), a4Hz, bank }),
    [settings, score, timeline, a4Hz, bank],
  );
  useEffect(() => player.configure(playback), [player, playback]);
  useEffect(() => () => player.dispose(), [player]);

  return {
    sheetId,
    score,
    timeline,
    player,
    settings,
    playback,
    bpm: settings.bpm ?? writtenBpm(timeline),
    banks,
    change,
  };
}
