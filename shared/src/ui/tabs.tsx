import { type ReactElement, type ReactNode, useId } from 'react';
import { moveFocus } from './move-focus';
import styles from './tabs.module.css';

export interface TabsProps<Id extends string> {
  label: string;
  tabs: { id: Id; label: string }[];
  selected: Id;
  onSelect: (id: Id) => void;
  /** The selected tab's panel. */
  children: ReactNode;
}

export function Tabs<Id extends string>(props: TabsProps<Id>): ReactElement {
  const { label, tabs, selected, onSelect, children } = props;
  const prefix = useId();
  const panelId = `${prefix}panel`;
  return (
    <div className={styles.tabs}>
      <div
        role="tablist"
        tabIndex={-1}
        aria-label={label}
        className={styles.list}
        onKeyDown={(event) => moveFocus(event, 'tab', 'horizontal')?.click()}
      >
        {tabs.map((tab) => (
          <button
            key={tab.id}
            id={`${prefix}tab-${tab.id}`}
            type="button"
            role="tab"
            className={styles.tab}
            aria-selected={tab.id === selected}
            aria-controls={panelId}
            tabIndex={tab.id === selected ? 0 : -1}
            onClick={() => onSelect(tab.id)}
          >
            {tab.label}
          </button>
        ))}
      </div>
      <div id={panelId} role="tabpanel" tabIndex={0} aria-labelledby={`${prefix}tab-${selected}`}>
        {children}
      </div>
    </div>
  );
}
