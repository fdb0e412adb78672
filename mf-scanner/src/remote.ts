import type { SheetSummary } from '@stavelight/shared/contract';
import type { RemoteModule } from '@stavelight/shared/runtime';
import { createElement, lazy } from 'react';
import en from './locales/en';

type Remote = RemoteModule<'scanner'>;

export const screens: Remote['screens'] = {
  library: lazy(async () => {
    const [{ LibraryScreen }, { ReportDialog }, { ShareDialog }] = await Promise.all([
      import('./features/library/library-screen'),
      import('./features/feedback/report-dialog'),
      import('./features/share/share-dialog'),
    ]);
    return { default: () => createElement(LibraryScreen, { exportMusicXml, ReportDialog, ShareDialog }) };
  }),
  sheet: lazy(async () => {
    const [{ SheetScreen }, { ShareDialog }, { ReportDialog }, { FeedbackWidget }] = await Promise.all([
      import('./features/viewer/sheet-screen'),
      import('./features/share/share-dialog'),
      import('./features/feedback/report-dialog'),
      import('./features/feedback/feedback-widget'),
    ]);
    return { default: () => createElement(SheetScreen, { ShareDialog, ReportDialog, FeedbackWidget }) };
  }),
  editor: lazy(async () => ({ default: (await import('./features/editor/editor-screen')).EditorScreen })),
  'pdf-export': lazy(async () => ({ default: (await import('./features/export/pdf-export-screen')).PdfExportScreen })),
};

export const overlays: Remote['overlays'] = {
  upload: lazy(async () => ({ default: (await import('./features/upload/upload-overlay')).UploadOverlay })),
};

export const messages: Remote['messages'] = { en };
export const translations: Remote['translations'] = { de: () => import('./locales/de') };

async function exportMusicXml(sheet: SheetSummary): Promise<void> {
  await (await import('./features/export')).downloadMusicXml(sheet);
}
