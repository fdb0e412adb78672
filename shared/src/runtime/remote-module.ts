import type { ComponentType } from 'react';
import type { OverlayId, Overlays, RemoteName, RemoteScreens } from '../contract';
import type { Translations } from '../i18n';

export type OverlayProps<Id extends OverlayId> = Overlays[Id] & { onClose: () => void };

/** What a remote's `remote.ts` exports. Screens and overlays are lazy components. */
export interface RemoteModule<Remote extends RemoteName> {
  screens: Record<RemoteScreens[Remote], ComponentType>;
  overlays: {
    [Id in OverlayId as Id extends `${Remote}/${infer Name}` ? Name : never]: ComponentType<OverlayProps<Id>>;
  };
  /** By language; the shell adds them under the remote's name as the namespace. */
  messages: Record<string, object>;
  /** The other languages, each fetched only for its readers. */
  translations?: Translations;
}
