import type { Sheet } from '@stavelight/shared/contract';
import type { ComponentType } from 'react';

/** What other features add to the viewer. The remote puts them together. */
export interface ViewerSlots {
  ShareDialog: ComponentType<{ sheet: Sheet; onChange: (sheet: Sheet) => void; onClose: () => void }>;
  ReportDialog: ComponentType<{ sheet: Sheet; onClose: () => void }>;
  FeedbackWidget: ComponentType<{ sheet: Sheet }>;
}
