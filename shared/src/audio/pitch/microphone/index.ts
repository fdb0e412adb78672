export { MicrophoneDialog, type MicrophoneDialogProps } from './microphone-dialog';
export { type MicrophoneProblem, microphonePermission } from './open-microphone';
export { type Microphone, useMicrophone } from './use-microphone';
