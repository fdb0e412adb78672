import { firstSpotIn, nearestSpot, neighbourSpot, resolveOnce, type Spot, spotAcross } from '@stavelight/shared/score';
import { useState } from 'react';
import { doubtfulBars } from '../../common/doubts';
import { COMMANDS, type Command, type CommandId } from './pointing/commands';
import { type EditorStore, FIRST_SPOT, hasChanges } from './state/editor-store';
import { doubtedSpot } from './state/open-editor';
import type { Saving } from './state/use-save';
import type { Sound } from './use-sound';

export type DialogId = 'words' | 'signatures' | 'signs' | 'transpose' | 'revisions' | 'keys' | 'leave';

/** All that the buttons and the keys can do. */
export interface Actions {
  dialog: DialogId | undefined;
  /** The key of a message that says why the last action did nothing. */
  hint: string | undefined;
  /** Of the selection, counted over all parts. */
  staffIndex: number;
  open: (dialog: DialogId | undefined) => void;
  pick: (spot: Spot) => void;
  pickBar: (bar: number, staffIndex?: number) => void;
  move: (direction: 1 | -1) => void;
  moveAcross: (direction: 1 | -1) => void;
  /** Down through the heads, voices and staves, and round again. */
  cycleHeads: () => void;
  nextDoubt: (direction: 1 | -1) => void;
  run: (command: CommandId | Command) => void;
  undo: () => void;
  redo: () => void;
  togglePlay: () => void;
  save: () => void;
  back: () => void;
}

export function useActions(store: EditorStore, sound: Sound, saving: Saving): Actions {
  const [dialog, open] = useState<DialogId>();
  const [hint, setHint] = useState<{ key: string; for: unknown }>();
  const now = (): ReturnType<EditorStore['getState']>['present'] => store.getState().present;
  const say = (key: string): void => setHint({ key, for: now() });

  function pick(spot: Spot): void {
    store.getState().select(spot);
    sound.hear();
  }

  /** With nothing selected, any move selects the first note. */
  function pickFrom(find: (spot: Spot) => Spot): void {
    const { score, spot } = now();
    pick(spot ? find(spot) : nearestSpot(score, FIRST_SPOT));
  }

  function run(given: CommandId | Command): void {
    const command: Command = typeof given === 'string' ? COMMANDS[given] : given;
    if (!now().spot && !command.isGlobal) return say('editor.hints.select');
    const outcome = store.getState().edit(command.run);
    if (outcome === 'refused') say('editor.hints.broken');
    else if (outcome === 'same' && command.refusal) say(`editor.hints.${command.refusal}`);
    if (outcome === 'changed' && command.sounds) sound.hear();
  }

  const { score, spot } = now();
  const { staves } = resolveOnce(score);
  const isOwnStaff = ({ part, staff }: { part: number; staff: number }): boolean =>
    part === spot?.address.part && staff === spot.address.staff;
  const staffIndex = Math.max(0, staves.findIndex(isOwnStaff));

  return {
    dialog,
    hint: hint?.for === now() ? hint.key : undefined,
    staffIndex,
    open: (wanted) =>
      !spot && (wanted === 'words' || wanted === 'signatures' || wanted === 'signs')
        ? say('editor.hints.select')
        : open(wanted),
    pick,
    run,
    pickBar(bar, index = staffIndex) {
      const { part = 0, staff = 0 } = staves[index] ?? {};
      pick(firstSpotIn(now().score, { part, staff, bar }));
    },
    move: (direction) => pickFrom((from) => neighbourSpot(now().score, from, direction)),
    moveAcross: (direction) => pickFrom((from) => spotAcross(now().score, from, direction)),
    cycleHeads: () =>
      pickFrom((from) => {
        const below = spotAcross(score, from, 1);
        if (!isSameSpot(below, from)) return below;
        let top = from;
        for (let above = spotAcross(score, top, -1); !isSameSpot(above, top); above = spotAcross(score, top, -1))
          top = above;
        return top;
      }),
    nextDoubt(direction) {
      const bars = [...doubtfulBars(now().score)];
      const from = now().spot?.address;
      const later = bars.find((bar) => bar > (from?.bar ?? -1)) ?? bars[0];
      const bar = direction > 0 ? later : (bars.findLast((one) => one < (from?.bar ?? 0)) ?? bars.at(-1));
      if (bar === undefined) return say('editor.hints.no-doubts');
      sound.player.pause();
      return store.getState().select(doubtedSpot(now().score, bar, from));
    },
    undo: store.getState().undo,
    redo: store.getState().redo,
    togglePlay: sound.toggle,
    save: () => saving.save(),
    back: () => (hasChanges(store.getState()) ? open('leave') : saving.leave()),
  };
}

function isSameSpot({ address: a, note }: Spot, { address: b, note: other }: Spot): boolean {
  return a.part === b.part && a.staff === b.staff && a.voice === b.voice && note === other;
}
