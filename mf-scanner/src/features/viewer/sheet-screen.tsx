import type { ReactElement } from 'react';
import { SheetGate } from '../../common/sheet-gate';
import { SheetViewer } from './sheet-viewer';
import type { ViewerSlots } from './slots';

export function SheetScreen(slots: ViewerSlots): ReactElement {
  return (
    <SheetGate>
      {(sheet, score) => <SheetViewer key={`${sheet.id} ${sheet.revision}`} {...{ sheet, score, slots }} />}
    </SheetGate>
  );
}
