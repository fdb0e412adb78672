import { MicrophoneDialog } from '@stavelight/shared/microphone';
import { platform } from '@stavelight/shared/runtime';
import type { ReactElement } from 'react';
import type { Voice } from './use-voice';

/** Explains the permission prompt, or what keeps the microphone from opening. */
export function VoiceDialog({ voice }: { voice: Voice }): ReactElement {
  const onOpenSettings = platform.isNative ? () => void platform.openSettings() : undefined;
  return <MicrophoneDialog microphone={voice.microphone} onOpenSettings={onOpenSettings} />;
}
